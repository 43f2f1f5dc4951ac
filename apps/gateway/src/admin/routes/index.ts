// Every route of the admin API.
import { GIFT_CARD_ROUTES } from "./gift-cards.ts";
import { INSIGHT_ROUTES } from "./insight.ts";
import { INVOICE_ROUTES } from "./invoices.ts";
import { MEMBER_ROUTES } from "./members.ts";
import { NOTICE_ROUTES } from "./notices.ts";
import { ORDER_ROUTES } from "./orders.ts";
import type { AdminRoute } from "./route.ts";
import { SALES_ROUTES } from "./sales.ts";
import { STAFF_ROUTES } from "./staff.ts";
import { STOCK_ROUTES } from "./stock.ts";
import { UPKEEP_ROUTES } from "./upkeep.ts";

export const ROUTES: AdminRoute[] = [
  ...GIFT_CARD_ROUTES,
  ...INSIGHT_ROUTES,
  ...INVOICE_ROUTES,
  ...MEMBER_ROUTES,
  ...NOTICE_ROUTES,
  ...ORDER_ROUTES,
  ...SALES_ROUTES,
  ...STAFF_ROUTES,
  ...STOCK_ROUTES,
  ...UPKEEP_ROUTES,
];
