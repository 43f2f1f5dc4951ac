// Whether a checkout's total has to suit a payment processor.
import { CHECKOUT } from "@tillgate/protocol";
import type { Quote } from "../../ports/sale.ts";
import { saleExtensions } from "../extension.ts";
import { carriedGroups } from "../groups.ts";
import type { View } from "../view.ts";

/** Not while shipping has yet to be added, nor if it is paid later. */
export function isToBeCharged(quote: Quote, { runtime, viewer, contents }: View): boolean {
  if (quote.total === 0 || carriedGroups(quote.groups).some(({ option }) => !option)) return false;
  const extensions = [...saleExtensions(runtime, CHECKOUT, viewer.capabilities)];
  return !extensions.some(([name, extension]) => extension.paysLater?.(contents.extensions?.[name], quote));
}
