// What a buyer may change of a session, and only as it was shown to them.
import { type BuyerView, type CheckoutRequest, errorMessage, Fault, type Message } from "@tillgate/protocol";
import canonicalize from "canonicalize";
import { editableBy } from "../../kernel/identity/caller.ts";
import { digestOf } from "../../kernel/ids.ts";
import { type Call, Failure } from "../../kernel/module.ts";
import type { Contents, Priced } from "../../ports/records/session.ts";
import type { Quote } from "../../ports/sale.ts";
import { acceptContents } from "../contents.ts";
import { extensionsIn } from "../extension.ts";
import { price } from "../pricing.ts";
import { isPriceable } from "../quantities.ts";
import { viewOf } from "../view.ts";

/** Without what only explains it, which changes with the language of whoever last had it quoted. */
function termsIn({ state, rejectedCodes, addressProblem, groups, ...terms }: Quote): object {
  const chosen = groups.map(({ addressProblem, unserved, options, option, ...group }) => [
    group,
    [option, ...options].map((each) => each && [each.id, each.price, each.arrives]),
  ]);
  return [terms, chosen];
}

/** From the terms and not from the store's count, so that a write which changes nothing does not stop a payment. */
function revisionOf({ contents: { lines, buyer, extensions }, quote }: Priced): string {
  return digestOf(canonicalize({ lines, buyer, extensions, quote: termsIn(quote) })).slice(0, 22);
}

function unsoldIn({ contents, quote }: Priced): BuyerView["unsold"] {
  const quoted = new Set(quote.lines.map(({ id }) => id));
  const unsold = contents.lines
    .filter((line) => !quoted.has(line.id) && isPriceable(line))
    .map(({ id, itemId, title = itemId, quantity }) => ({ id, item: { id: itemId, title }, quantity }));
  return unsold.length > 0 ? unsold : undefined;
}

/** The member that a buyer's answer has beside UCP's. */
export function buyerView(
  { runtime, caller }: Call,
  session: Priced,
  more?: Omit<BuyerView, "revision" | "language" | "unsold">,
): { buyer_view?: BuyerView } {
  if (caller.proof !== "buyer") return {};
  const { language } = viewOf(runtime, caller, session.contents).wording;
  return { buyer_view: { revision: revisionOf(session), language, unsold: unsoldIn(session), ...more } };
}

/** Why a buyer may not act on the session, if they have been shown other terms than it has now. */
export function unseenChange({ runtime, caller }: Call, session: Priced): Message | undefined {
  if (caller.proof !== "buyer" || caller.shownRevision === revisionOf(session)) return undefined;
  const content = viewOf(runtime, caller, session.contents).wording.say("checkout.revision_mismatch");
  return errorMessage("revision_mismatch", content, undefined, "requires_buyer_review");
}

function pricesIn({ currency, total, lines, discounts = [] }: Quote): string {
  const subtotals = lines.map(({ id, subtotal }) => [id, subtotal]);
  return JSON.stringify([currency, total, subtotals, discounts.map(({ amount }) => amount)]);
}

/** Of the options, only a rise counts. A carrier's rates may come with new ids or in a new order at every quote. */
function havePricesChanged(before: Quote, now: Quote): boolean {
  const isAnyDearer = now.groups.some(({ options }, index) =>
    options.some(({ id, price }) => before.groups[index]?.options.some((was) => was.id === id && was.price < price)),
  );
  return isAnyDearer || pricesIn(before) !== pricesIn(now);
}

/**
 * Ahead of a buyer's edit, the shop prices the session as it stands. In the edit's own answer, a price that the shop has
 * raised could not be told from what the buyer has done. With a `refusal`, the session is to be stored and shown instead.
 */
export async function beforeEdit<Session extends Priced>(
  call: Call,
  capability: string,
  session: Session,
): Promise<{ current: Session; refusal?: Message }> {
  if (call.caller.proof !== "buyer") return { current: session };
  try {
    const priced = await price(call.runtime, session.contents, extensionsIn(call, capability), session);
    const current = { ...session, ...priced };
    const refusal = havePricesChanged(session.quote, priced.quote) ? unseenChange(call, current) : undefined;
    if (refusal) call.releaseKey();
    return { current, refusal };
  } catch (error) {
    // It is past a limit by now, and only an edit can bring it back.
    if (error instanceof Fault && error.code === "invalid_request") return { current: session };
    throw error;
  }
}

const PLACE = ["address_country", "address_region", "postal_code"] as const;

/** A platform's update replaces everything. A buyer's keeps what the pages do not show. */
export function acceptUpdate(call: Call<CheckoutRequest>, capability: string, previous: Contents): Contents | Failure {
  const contents = acceptContents(call, call.input, editableBy(call.caller, extensionsIn(call, capability)), previous);
  if (contents instanceof Failure) return contents;
  if (call.origin.relayed) {
    const context = (previous.context ?? contents.context) && { ...previous.context, ...contents.context };
    return { ...contents, context, attribution: previous.attribution };
  }
  if (call.caller.proof !== "buyer") return contents;
  const extensions = { ...previous.extensions, ...contents.extensions };
  // A line that the shop has never priced goes on counting what it was asked for in.
  const lines = contents.lines.map((line) => {
    const asked = previous.lines.find(({ id }) => id === line.id);
    return asked?.counts && asked.itemId === line.itemId && asked.quantity === line.quantity ? asked : line;
  });
  const kept = { ...contents, lines, extensions, attribution: previous.attribution };
  if (PLACE.every((member) => contents.context?.[member] === previous.context?.[member])) return kept;
  // The pages have no billing address to correct, so where the buyer says they are takes its place.
  const instruments = kept.instruments?.map(({ billing_address: _, ...instrument }) => instrument);
  return { ...kept, instruments, billingAddress: undefined };
}
