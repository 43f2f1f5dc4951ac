// The cart's page.
import type { JSX } from "preact";
import type { Basket, View } from "../boot.ts";
import { Closed } from "../components/frame.tsx";
import { Consequences, Lost, Problems, Review } from "../components/notices.tsx";
import { Summary, useReadTool } from "../components/summary.tsx";
import { usePage, useSession } from "../context.ts";
import { callApi } from "../session/api.ts";
import type { Session } from "../session/session.ts";
import { applyTypedCode, rejectionOf } from "../session/typed-code.ts";
import { say } from "../words.ts";
import { Empty } from "./empty.tsx";
import { type Ending, useStep } from "./step.ts";

export function CartPage({ session }: { session: Session }): JSX.Element {
  const { gone } = useSession(session);
  const { host } = usePage();
  const { isBusy, take } = useStep(session);
  useReadTool("cart", session);
  if (gone) return <Closed title="page.cart.closed.title" text="page.cart.closed.text" />;
  if (session.basket.line_items.length === 0) return <Empty session={session} title="page.cart.empty" />;

  async function checkOut(): Promise<Ending> {
    const code = applyTypedCode(session);
    await session.save();
    const rejection = rejectionOf(session.basket, code);
    if (rejection) throw new Error(rejection);
    if (session.needsReview) return "stopped";
    // A host starts the checkout itself.
    if (host) host.complete();
    else {
      const { resource, handoff_page } = await callApi<View<Basket>>("checkout", { method: "POST" });
      location.assign(handoff_page ?? resource.continue_url ?? location.href);
    }
    return "left";
  }
  return (
    <main class="narrow">
      <h1>{say("page.cart.heading")}</h1>
      <Lost session={session} />
      <Consequences session={session} />
      <Summary session={session} totalLabel={say("page.cart.estimated_total")} isLocked={isBusy}>
        <div>
          <Problems session={session} />
          <Review session={session} />
          <button
            type="button"
            class="primary wide"
            aria-disabled={isBusy || session.needsReview}
            onClick={() => take(checkOut)}
          >
            {say(isBusy ? "page.cart.checking_out" : "page.cart.check_out")}
          </button>
        </div>
        <p class="hint centered">{say("page.cart.added_later")}</p>
      </Summary>
    </main>
  );
}
