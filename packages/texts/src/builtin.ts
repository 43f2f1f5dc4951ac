// Every built-in text, by its key.
import { ACCOUNT } from "./texts/account.ts";
import { ADDRESS } from "./texts/address.ts";
import { ADJUSTMENTS } from "./texts/adjustments.ts";
import { ASSISTANT } from "./texts/assistant.ts";
import { CHECKOUT } from "./texts/checkout.ts";
import { CONNECTORS } from "./texts/connectors.ts";
import { CUSTOMER } from "./texts/customer.ts";
import { EMAIL } from "./texts/email.ts";
import { FACTS } from "./texts/facts.ts";
import { FOR_BUYER } from "./texts/for-buyer.ts";
import { FORMS } from "./texts/forms.ts";
import { FRONT } from "./texts/front.ts";
import { FULFILLMENT } from "./texts/fulfillment.ts";
import { GIFT_CARDS } from "./texts/gift-cards.ts";
import { HANDOFF } from "./texts/handoff.ts";
import { LOCATION } from "./texts/location.ts";
import { LOYALTY } from "./texts/loyalty.ts";
import { NEXT } from "./texts/next.ts";
import { PAGES } from "./texts/pages.ts";
import { PAYMENT } from "./texts/payment.ts";
import { POLICIES } from "./texts/policies.ts";
import { SALE } from "./texts/sale.ts";
import { SEARCH } from "./texts/search.ts";
import { SHOP } from "./texts/shop.ts";
import { SLIP } from "./texts/slip.ts";
import { TERMS } from "./texts/terms.ts";
import { UNITS } from "./texts/units.ts";

export const BUILTIN = {
  ...SALE,
  ...NEXT,
  ...UNITS,
  ...FULFILLMENT,
  ...ADDRESS,
  ...LOCATION,
  ...LOYALTY,
  ...SEARCH,
  ...SHOP,
  ...CONNECTORS,
  ...CHECKOUT,
  ...CUSTOMER,
  ...PAYMENT,
  ...TERMS,
  ...GIFT_CARDS,
  ...FOR_BUYER,
  ...FORMS,
  ...EMAIL,
  ...ADJUSTMENTS,
  ...POLICIES,
  ...SLIP,
  ...PAGES,
  ...ACCOUNT,
  ...FRONT,
  ...FACTS,
  ...HANDOFF,
  ...ASSISTANT,
};

export type TextKey = keyof typeof BUILTIN;

export const TEXT_KEYS = Object.keys(BUILTIN) as readonly TextKey[];

export const isTextKey = (key: string): key is TextKey => Object.hasOwn(BUILTIN, key);
