// Why an item cannot be bought, and what to ask for instead.
import type { Wording } from "@tillgate/texts";
import type { MistakenProduct, Priced, SessionLine } from "../ports/records/session.ts";
import type { View } from "./view.ts";

function describeVariants({ id: product, variants, variantCount }: MistakenProduct, { say }: Wording): string {
  const named = variants.map(({ id, options, available }) => {
    const traits = options.map(({ name, value }) => `${name}: ${value}`);
    if (!available) traits.push(say("next.sold_out"));
    return traits.length > 0 ? `"${id}" (${traits.join(", ")})` : `"${id}"`;
  });
  return say("next.choose_variant", { product, variants: named.join("; "), others: variantCount - variants.length });
}

export function whyUnsold(
  { itemId, title }: Pick<SessionLine, "itemId" | "title">,
  { quote: { currency }, alternatives }: Priced,
  { runtime, viewer, wording }: View,
): string {
  const isBuyer = viewer.proof === "buyer";
  const product = isBuyer ? undefined : alternatives?.products?.find(({ id }) => id === itemId);
  if (product) return describeVariants(product, wording);
  const problem =
    currency === runtime.business.currency
      ? wording.say("lines.not_for_sale", { item: isBuyer ? (title ?? itemId) : itemId })
      : wording.say("lines.not_for_sale_in", { item: title ?? itemId, currency });
  // One with a title has been priced before, so its id is right.
  return isBuyer || title !== undefined || !alternatives?.products ? problem : wording.say("next.search", { problem });
}
