// Answers a message without a model.
import { type Checkout, Fault, getCheckout, type JsonObject, removeFromCheckout } from "@tillgate/protocol";
import type { LookUp } from "../facts/index.ts";
import type { OperationRunner } from "../operation-runner.ts";
import { add, choose, find, type PendingChoice, type PlainReply } from "./adding.ts";
import { describes, parseItem, parseRequest, stepsIn } from "./requests.ts";
import { describeCheckout, describeProduct, notThatAmount, UNDERSTOOD } from "./wording.ts";

const NO_CHECKOUT = "This conversation has no checkout yet. Add something to start one.";

/** Undefined until the conversation has one. */
async function currentCheckout(runner: OperationRunner): Promise<JsonObject | undefined> {
  try {
    return (await runner.run(getCheckout)).body;
  } catch (error) {
    if (error instanceof Fault && error.path === "$.id") return undefined;
    throw error;
  }
}

async function remove(runner: OperationRunner, phrase: string): Promise<string> {
  const checkout = await currentCheckout(runner);
  if (!checkout) return NO_CHECKOUT;
  const { thing, ...amount } = parseItem(phrase);
  const lines = ((checkout as Partial<Checkout>).line_items ?? []).filter(
    ({ item }) => describes(thing, item.title) || item.id.toLowerCase() === thing,
  );
  const exact = lines.filter(({ item }) => describes(item.title, thing));
  const [item, ...others] = (exact.length > 0 ? exact : lines).map((line) => line.item);
  if (others.some(({ id }) => id !== item?.id))
    return `Say which to remove: ${lines.map(({ item }) => item.title).join(", or ")}.`;
  if (!item || amount.quantity === 0) return `Nothing was removed. ${describeCheckout(checkout)}`;
  const quantity = amount.quantity && stepsIn(amount, item.quantity_unit);
  if (amount.unit && quantity === undefined) return notThatAmount(item.title);
  return describeCheckout((await runner.run(removeFromCheckout, { product_id: item.id, quantity })).body);
}

export interface PlainMessage {
  text: string;
  runner: OperationRunner;
  lookUp: LookUp;
  pending?: PendingChoice;
}

export async function answerPlainly({ text, runner, lookUp, pending }: PlainMessage): Promise<PlainReply> {
  const request = parseRequest(text);
  const chosen = pending && request?.kind !== "remove" && (await choose(runner, pending, text));
  if (chosen) return chosen;
  if (request?.kind === "add") return add(runner, request.phrase);
  if (request?.kind === "remove") return { text: await remove(runner, request.phrase) };
  if (request?.kind === "show") {
    const checkout = await currentCheckout(runner);
    return { text: checkout ? describeCheckout(checkout) : NO_CHECKOUT };
  }

  // "Do you have a returns policy?" has the form of a search.
  const found = request?.kind === "find" ? await find(runner, request.thing) : undefined;
  const passage = found?.isApproximate === false ? undefined : await lookUp(text);
  if (passage) {
    delete runner.resources.catalog;
    return { text: [passage.text, passage.url].filter(Boolean).join("\n") };
  }
  if (!found) return { text: UNDERSTOOD };
  if (found.products.length === 0) return { text: "I found nothing like that." };
  const heading = found.isApproximate ? "Nothing matches exactly. The nearest are:" : "I found:";
  return { text: [heading, ...found.products.map((product) => `- ${describeProduct(product)}`)].join("\n") };
}
