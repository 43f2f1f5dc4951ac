// The back office's work on orders and stock, as tools.
import {
  type BackOffice,
  CHANGE_REQUESTS,
  CHANGE_ROLES,
  CHANGES,
  type OrderAction,
  OrderFilter,
  StockRequest,
} from "@tillgate/operations";
import { Fault, Id } from "@tillgate/protocol";
import { ToolError } from "@tillgate/tools";
import { z } from "zod";
import { type AnyAssistantTool, tool } from "../tool.ts";

const SETTLING =
  "Check the adjustment's status: failed means that the processor refused, and pending that the gateway follows " +
  "it up, so do not send it again under a new key.";

const DESCRIPTIONS: Record<OrderAction, string> = {
  ship:
    "Records a shipment: of line_items, or without them of all that is left for one address. " +
    "It needs tracking_number or untracked: true. A known carrier needs no tracking_url.",
  track: "Corrects or adds the tracking of a shipment that is under way, and tells the platform and the buyer.",
  deliver:
    "Records the delivery of one shipment, named by its tracking number or event id. " +
    "Without one, of every shipment under way and of the downloads.",
  ready:
    "Records that goods are ready for pickup, and emails the buyer: line_items, or without them all that is left " +
    "for one location.",
  collect: "Records that the buyer has collected goods: line_items, or without them those that are ready.",
  return:
    "Records that goods have come back: line_items, or without them all that went out. It pays nothing back: " +
    "refund the lines for that.",
  refund: `Pays the buyer back: either amount, in the currency's minor unit (1250 is 12.50 USD), or all: true, or line_items, which are then not sent, and shipping, whose price with tax is the default amount. Pass the revision of the order that you read. ${SETTLING}`,
  credit: `Pays part of the price back, in the currency's minor unit, while the buyer keeps and still gets all goods. Pass the revision of the order that you read. ${SETTLING}`,
  cancel: `Cancels an order of which nothing has been sent or collected, refunds what is left, and returns its stock. ${SETTLING}`,
  release:
    "Ends the hold on an order whose payment is disputed, so that it can be shipped at the merchant's risk. " +
    "Give outcome only for a dispute that has ended without the processor reporting it.",
};

const OrderName = Id.describe("The order's id or number");
const Key = Id.describe("A new UUID for each change. Send the same one on a retry, which then changes nothing more");
const Paging = z.strictObject({
  limit: z.int().min(1).max(200).default(20),
  cursor: z.string().optional().describe("From the previous page"),
});

const MERCHANT_ONLY = { category: "orders", access: "merchant" } as const;
// Buyers write the names and addresses in an order.
const READING = {
  ...MERCHANT_ONLY,
  staffRole: "view",
  annotations: { readOnlyHint: true, untrustedContentHint: true },
} as const;

function explain(error: unknown): never {
  const fault = Fault.from(error);
  const code = fault.code === "invalid_request" ? "INVALID_PARAMS" : "EXECUTION_FAILED";
  throw Object.assign(new ToolError(code, fault.message, { code: fault.code, path: fault.path }), { cause: error });
}

function changeTool(backOffice: BackOffice, action: OrderAction): AnyAssistantTool {
  return tool({
    ...MERCHANT_ONLY,
    name: `${action}_order`,
    staffRole: CHANGE_ROLES[action],
    auditedAs: { action: `order.${action}`, targetIn: "order" },
    displayName: `${action.charAt(0).toUpperCase()}${action.slice(1)} an order`,
    description: DESCRIPTIONS[action],
    annotations: { readOnlyHint: false, consequentialHint: true, untrustedContentHint: true },
    parameters: z.strictObject({
      ...CHANGE_REQUESTS[action].shape,
      order: OrderName,
      idempotency_key: action === "refund" || action === "credit" ? Key : Key.optional(),
    }),
    // A timeout would report a failure while the money still moves. The processor's own limit bounds the call.
    timeoutMs: Infinity,
    execute: ({ order, idempotency_key, ...request }) =>
      backOffice.changeOrder(order, action, request, idempotency_key).catch(explain),
  });
}

export function orderTools(backOffice: BackOffice): AnyAssistantTool[] {
  return [
    tool({
      ...READING,
      name: "list_orders",
      displayName: "List orders",
      description:
        "Lists orders, the newest first, or those that a query finds. Amounts are integers in the currency's minor unit.",
      parameters: Paging.extend({
        query: Id.optional().describe("A number, name, email, phone, product or part of a tracking number"),
        ...OrderFilter.shape,
      }),
      execute: (page) =>
        backOffice.listOrders(page).then(({ entries, cursor }) => ({ orders: entries, cursor }), explain),
    }),
    tool({
      ...READING,
      name: "show_order",
      displayName: "Show an order",
      description: "Shows an order with its buyer, lines, shipments, refunds, webhooks and emails.",
      parameters: z.strictObject({ order: OrderName }),
      execute: ({ order }) => backOffice.showOrder(order).catch(explain),
    }),
    ...(Object.keys(CHANGES) as OrderAction[]).map((action) => changeTool(backOffice, action)),
    tool({
      ...READING,
      name: "list_flags",
      displayName: "List what needs attention",
      description: "Lists the payments and orders that need the merchant's attention.",
      parameters: Paging,
      execute: (page) =>
        backOffice.listFlags(page).then(({ entries, cursor }) => ({ flags: entries, cursor }), explain),
    }),
    tool({
      ...MERCHANT_ONLY,
      name: "dismiss_flag",
      staffRole: "manage",
      auditedAs: { action: "flag.dismiss", targetIn: "id" },
      displayName: "Dismiss a flag",
      description: "Takes a flag off the list for good, once the merchant has dealt with it.",
      annotations: { readOnlyHint: false, consequentialHint: true },
      parameters: z.strictObject({ id: Id }),
      execute: ({ id }) => backOffice.dismissFlag(id).then(() => ({ id }), explain),
    }),
    tool({
      ...READING,
      name: "list_holds",
      displayName: "List held stock",
      description: "Lists the stock that waits while buyers confirm a payment with their bank.",
      parameters: z.strictObject({}),
      execute: () => backOffice.listHolds().then((holds) => ({ holds }), explain),
    }),
    tool({
      ...MERCHANT_ONLY,
      name: "end_hold",
      staffRole: "fulfil",
      auditedAs: { action: "hold.end", targetIn: "checkout_id" },
      displayName: "End a hold",
      description: "Puts a hold's stock back on sale. Its buyer can still pay while the stock lasts.",
      annotations: { readOnlyHint: false, consequentialHint: true },
      parameters: z.strictObject({ checkout_id: Id }),
      execute: ({ checkout_id }) => backOffice.endHold(checkout_id).catch(explain),
    }),
    tool({
      ...READING,
      name: "list_stock",
      displayName: "List stock",
      description:
        "Lists what each item has on hand, owed to orders that are not sent yet, held for purchases in progress, " +
        "and for sale. An item with a quantity_unit is counted in steps: at scale 3, 1250 is 1.25 of that unit.",
      parameters: Paging.extend({ cursor: Id.optional(), ids: z.array(Id).min(1).max(200).optional() }),
      execute: (page) =>
        backOffice.listStock(page).then(({ entries, cursor }) => ({ items: entries, cursor }), explain),
    }),
    tool({
      ...MERCHANT_ONLY,
      name: "change_stock",
      staffRole: "fulfil",
      auditedAs: { action: "stock.change" },
      displayName: "Change stock",
      description: "Gives each item either a new figure (set) or an addition (add). All are changed, or none.",
      annotations: { readOnlyHint: false, consequentialHint: true },
      parameters: StockRequest.extend({ idempotency_key: Key }),
      execute: ({ idempotency_key, ...request }) =>
        backOffice.changeStock(request, idempotency_key).then((items) => ({ items }), explain),
    }),
  ];
}
