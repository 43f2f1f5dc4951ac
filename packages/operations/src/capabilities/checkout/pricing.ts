// A checkout's record from its contents, at the shop's current prices and under the guards that hold for it.
import { CHECKOUT } from "@tillgate/protocol";
import { asOwner, newOwned, secretFor } from "../../kernel/identity/caller.ts";
import { type Call, Failure } from "../../kernel/module.ts";
import { revise } from "../../kernel/revisions.ts";
import type { CheckoutRecord } from "../../ports/records/checkout.ts";
import type { Contents, Priced } from "../../ports/records/session.ts";
import { priceFor } from "../../sale/alternatives.ts";
import { withHandoffLink } from "../../sale/checkout/handoff.ts";
import { KEPT_MS } from "../../sale/checkout/lifecycle.ts";
import { noLines } from "../../sale/checkout/present.ts";
import { extensionsIn, saleExtensions } from "../../sale/extension.ts";
import { hasAnythingForSale, whyRefused } from "../../sale/lines.ts";
import { viewOf } from "../../sale/view.ts";
import { countWrongCodes } from "../../sale/wrong-codes.ts";

/**
 * A guard holds for as long as its extension has a state. So this gives one to each guard that the caller has
 * negotiated or that held for the `previous` contents. It returns `contents` itself if they lack none.
 */
export function guarded(call: Call, contents: Contents, previous?: Contents): Contents {
  const lacking = [...saleExtensions(call.runtime, CHECKOUT)].filter(
    ([name, { guard }]) =>
      guard &&
      contents.extensions[name] === undefined &&
      (call.caller.capabilities.has(name) || previous?.extensions[name] !== undefined),
  );
  if (lacking.length === 0) return contents;
  return {
    ...contents,
    extensions: { ...contents.extensions, ...Object.fromEntries(lacking.map(([name]) => [name, {}])) },
  };
}

/** The shop is then asked in that language, and an order and its emails keep it. */
export function inCallersLanguage({ runtime, caller }: Call, contents: Contents): Contents {
  const language = runtime.texts.match(caller.acceptLanguage) ?? contents.language;
  return language === contents.language ? contents : { ...contents, language };
}

export async function newCheckout(call: Call, contents: Contents, cart?: Priced): Promise<CheckoutRecord | Failure> {
  const { runtime, caller } = call;
  const view = viewOf(runtime, caller, contents);
  if (contents.lines.length === 0) return new Failure(noLines(view));
  const priced = await priceFor(call, guarded(call, inCallersLanguage(call, contents)), extensionsIn(call, CHECKOUT));
  call.concerns(priced);
  // This tells nothing of the codes, so they have been no guess.
  if (!hasAnythingForSale(priced)) return new Failure(...whyRefused(priced, view));
  await countWrongCodes(call, priced, cart);
  const now = runtime.now();
  const expiresAt = now + runtime.checkoutTtlMs;
  return withHandoffLink(runtime, {
    phase: "open",
    expiresAt,
    purgeAt: expiresAt + KEPT_MS.abandoned,
    ...newOwned("chk", asOwner(caller), now),
    ...priced,
  });
}

export async function repriced(
  call: Call,
  record: CheckoutRecord,
  contents: Contents,
  cart?: Priced,
): Promise<CheckoutRecord> {
  const priced = await priceFor(
    call,
    guarded(call, inCallersLanguage(call, contents), record.contents),
    extensionsIn(call, CHECKOUT),
    record,
  );
  await countWrongCodes(call, priced, record, cart);
  const secret = secretFor(record, priced.contents);
  return withHandoffLink(call.runtime, revise(record, { ...priced, secret, failure: undefined }));
}
