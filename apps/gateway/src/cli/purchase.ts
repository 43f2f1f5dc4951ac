// The steps of `tillgate buy`, at a business that may leave every choice to the platform.
import { type Business, type Buyer, type Checkout, type PostalAddress, toUpdate } from "@tillgate/client";
import { FULFILLMENT, findTotal, formatAmount } from "@tillgate/protocol";

export interface PurchaseOptions {
  item: string;
  quantity: number;
  buyer?: Buyer;
  address?: PostalAddress;
  token: string;
  handler?: string;
  /** Ends at `continue_url`, as at a business that takes no payment from a platform. */
  handsOff?: boolean;
  say(line: string): void;
  confirm(question: string): Promise<boolean>;
}

export interface Result {
  checkout: Checkout;
  /** Why there is no order, or what is wrong with it. */
  problem?: string;
}

/** The address, then the option that depends on it. */
const ROUNDS_OF_CHOICES = 2;

const totalOf = ({ totals }: { totals: Checkout["totals"] }): number => findTotal(totals) ?? 0;

function show(checkout: Checkout, { say }: PurchaseOptions): Checkout {
  const { id, status, currency, line_items, totals, messages = [] } = checkout;
  say(`  Checkout ${id}: ${status}`);
  for (const { quantity, item } of line_items) say(`  ${quantity} × ${item?.title}`);
  say(`  ${totals.map(({ type, amount }) => `${type} ${formatAmount(amount, currency)}`).join(", ")}`);
  for (const { type, code, content } of messages) say(`  ${type}${code ? ` ${code}` : ""}: ${content}`);
  return checkout;
}

/** The checkout with the first destination and the cheapest option wherever none is selected, if that changes it. */
function withChoices(checkout: Checkout): Checkout | undefined {
  const methods = checkout.fulfillment?.methods?.map((method) => ({
    ...method,
    selected_destination_id: method.selected_destination_id ?? method.destinations?.[0]?.id,
    groups: method.groups?.map((group) => ({
      ...group,
      selected_option_id: group.selected_option_id ?? group.options?.toSorted((a, b) => totalOf(a) - totalOf(b))[0]?.id,
    })),
  }));
  const chosen = { ...checkout, fulfillment: methods && { methods } };
  return JSON.stringify(toUpdate(chosen)) === JSON.stringify(toUpdate(checkout)) ? undefined : chosen;
}

function whyNot({ status, messages = [], continue_url }: Checkout): string {
  const errors = messages.filter(({ type }) => type === "error").map(({ content }) => content);
  const handOff = status === "requires_escalation" && continue_url ? [`The buyer goes on at ${continue_url}`] : [];
  const lead = status === "complete_in_progress" ? "The result is not known yet" : "There is no order";
  return [`${lead}: the checkout is ${status}.`, ...errors, ...handOff].join(" ");
}

/** The link is the result, unless the platform could still mend something. */
function handOff(checkout: Checkout, { say }: PurchaseOptions): Result {
  const { continue_url, messages = [] } = checkout;
  const isFlawed = messages.some(
    ({ type, code, severity }) => type === "error" && code !== "missing" && !severity?.startsWith("requires_"),
  );
  if (!continue_url || isFlawed) return { checkout, problem: whyNot(checkout) };
  say(`No order is placed yet. The buyer pays at ${continue_url}`);
  return { checkout };
}

export async function purchase(shop: Business, options: PurchaseOptions): Promise<Result> {
  const { item, quantity, buyer, address, token, say } = options;
  const { profileUrl, release, transports, capabilities, paymentHandlers } = shop.agreement;
  say(`${profileUrl}: release ${release}, over ${transports.map(({ name }) => name).join(", ")}`);
  say(`  Capabilities: ${Object.keys(capabilities).join(", ")}`);

  const ships = address && shop.supports(FULFILLMENT);
  let checkout = await shop.createCheckout({
    line_items: [{ item: { id: item }, quantity }],
    buyer,
    fulfillment: ships ? { methods: [{ type: "shipping", destinations: [{ id: "home", ...address }] }] } : undefined,
  });
  show(checkout, options);
  for (let round = 0; round < ROUNDS_OF_CHOICES; round++) {
    const chosen = withChoices(checkout);
    if (chosen) checkout = show(await shop.updateCheckout(checkout.id, toUpdate(chosen)), options);
  }
  const handlers = [checkout.ucp?.payment_handlers ?? {}, paymentHandlers].flatMap((each) =>
    Object.values(each).flat(),
  );
  if (options.handsOff || (handlers.length === 0 && checkout.status === "requires_escalation"))
    return handOff(checkout, options);
  // Some businesses stay incomplete until they have a credential, and name nothing that is missing.
  const lacksOnlyPayment = checkout.status === "incomplete" && !checkout.messages?.some(({ type }) => type === "error");
  if (checkout.status !== "ready_for_complete" && !lacksOnlyPayment) return { checkout, problem: whyNot(checkout) };

  const total = formatAmount(totalOf(checkout), checkout.currency);
  const goods = checkout.line_items.map((line) => `${line.quantity} × ${line.item?.title}`).join(", ");
  if (!(await options.confirm(`Pay ${total} to ${new URL(profileUrl).host} for ${goods}?`))) {
    return { checkout: await shop.cancelCheckout(checkout.id), problem: "Nothing was paid. The checkout is canceled." };
  }

  const handler_id = options.handler ?? handlers[0]?.id;
  const credential = { type: "token", token };
  const instruments =
    handler_id === undefined ? [] : [{ id: "card", handler_id, type: "card", selected: true, credential }];
  checkout = show(await shop.completeCheckout(checkout.id, { payment: { instruments } }), options);
  if (checkout.status === "complete_in_progress") checkout = show(await shop.waitForCheckout(checkout.id), options);
  if (checkout.status !== "completed") return { checkout, problem: whyNot(checkout) };
  const { order } = checkout;
  say(
    `Order ${order?.label ?? order?.id} is placed, for ${formatAmount(totalOf(checkout), checkout.currency)}: ${order?.permalink_url}`,
  );
  const charged = formatAmount(totalOf(checkout), checkout.currency);
  return {
    checkout,
    problem: charged === total ? undefined : `The order's total is ${charged}, not the agreed ${total}.`,
  };
}
