// Why a link shows no cart, checkout or order: for the buyer, and for a host that waits for the page.
import type { DeadEnd } from "@tillgate/checkout/boot";
import type { BuyerLink, Service } from "@tillgate/operations";
import type { Fault } from "@tillgate/protocol";
import type { Wording } from "@tillgate/texts";
import { faultForBuyer } from "./words.ts";

/** The call that found nothing there has been counted, so this gives no further guess at a secret. */
export async function deadEndOf(service: Service, link: BuyerLink | undefined, { say }: Wording): Promise<DeadEnd> {
  const purchase = link && (await service.purchaseBehind(link));
  if (!purchase) return { code: "invalid_state_error", title: say("page.gone.title"), text: say("page.gone.text") };
  const text = say(purchase.orderUrl ? "page.ordered.text" : "page.ordered.see_email");
  return { code: "already_ordered", title: say("page.ordered.title"), text, ...purchase };
}

export function deadEndAfter(fault: Fault, wording: Wording): DeadEnd {
  const code = fault.code === "version_unsupported" ? "not_supported_error" : fault.code;
  return { code, title: wording.say("page.fault.title"), text: faultForBuyer(fault, wording) };
}
