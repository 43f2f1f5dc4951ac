// The checkout on the wire, without its extensions.
import { z } from "zod";
import { LIMITS } from "../limits.ts";
import {
  AddressRequest,
  Attribution,
  Buyer,
  BuyerRequest,
  Context,
  ContextRequest,
  Id,
  LineItem,
  LineItemsRequest,
  Link,
  line,
  PostalAddress,
  Signals,
  Text,
  Total,
} from "./common.ts";
import { Message } from "./messages.ts";

export const CheckoutStatus = z.enum([
  "incomplete",
  "requires_escalation",
  "ready_for_complete",
  "complete_in_progress",
  "completed",
  "canceled",
]);
export type CheckoutStatus = z.infer<typeof CheckoutStatus>;

/** What may be kept of an instrument. Parsing with it drops the credential and any unknown member. */
export const Instrument = z.object({
  id: Id.describe("Any name."),
  handler_id: Id.describe("An id in the checkout's ucp.payment_handlers."),
  type: Id.describe('Usually "card".'),
  selected: z.boolean().optional(),
  billing_address: PostalAddress.optional(),
  display: z.object({ brand: Text.optional(), last_digits: Text.optional(), description: Text.optional() }).optional(),
});
export type Instrument = z.infer<typeof Instrument>;

const Shown = line(LIMITS.idLength).optional();

const InstrumentRequest = Instrument.extend({
  billing_address: AddressRequest.optional(),
  display: z.object({ brand: Shown, last_digits: Shown, description: Shown }).optional(),
});

export const Credential = z.looseObject({ type: Id.describe('Usually "token".'), token: z.string().optional() });
export type Credential = z.infer<typeof Credential>;

export const CheckoutRequest = z.object({
  line_items: LineItemsRequest,
  buyer: BuyerRequest.optional(),
  context: ContextRequest.optional(),
  attribution: Attribution.optional(),
  payment: z.object({ instruments: z.array(InstrumentRequest).max(LIMITS.entries).optional() }).optional(),
});
export type CheckoutRequest = z.infer<typeof CheckoutRequest>;

export const NewCheckoutRequest = CheckoutRequest.extend({
  line_items: LineItemsRequest.optional(),
  cart_id: Id.optional().describe("Buys this cart. Its contents win over this request's."),
}).refine(({ line_items, cart_id }) => line_items || cart_id, { path: ["line_items"], error: "is required (array)" });

export const CompletionRequest = z.object({
  payment: z
    .object({
      instruments: z
        .array(InstrumentRequest.extend({ credential: Credential.optional() }))
        .max(LIMITS.entries)
        .optional(),
    })
    .describe("One instrument with its credential. A total of zero needs none."),
  signals: Signals.optional(),
  attribution: Attribution.optional(),
});
export type CompletionRequest = z.infer<typeof CompletionRequest>;

export const Checkout = z.object({
  id: z.string(),
  status: CheckoutStatus,
  currency: z.string(),
  line_items: z.array(LineItem),
  buyer: Buyer.optional(),
  context: Context.optional(),
  totals: z.array(Total),
  messages: z.array(Message).optional(),
  links: z.array(Link),
  payment: z.object({ instruments: z.array(Instrument) }).optional(),
  expires_at: z.string().optional(),
  continue_url: z.string().optional().describe("Where the buyer goes on with this checkout."),
  order: z.object({ id: z.string(), label: z.string().optional(), permalink_url: z.string() }).optional(),
});
export type Checkout = z.infer<typeof Checkout>;
