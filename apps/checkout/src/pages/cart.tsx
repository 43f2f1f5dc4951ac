// The cart's page.
import type { JSX } from "preact";
import type { Basket, View } from "../boot.ts";
import { Closed } from "../components/frame.tsx";
import { Consequences, Problems } from "../components/notices.tsx";
import { Summary, useReadTool } from "../components/summary.tsx";
import { usePage, useSession } from "../context.ts";
import { callApi } from "../session/api.ts";
import type { Session } from "../session/session.ts";
import { say } from "../words.ts";

export function CartPage({ session }: { session: Session }): JSX.Element {
  const { gone } = useSession(session);
  const { host } = usePage();
  useReadTool("cart", session);
  if (gone) return <Closed title="page.cart.closed.title" text="page.cart.closed.text" />;
  if (session.basket.line_items.length === 0) {
    return <Closed title="page.cart.empty" text="page.add_something" />;
  }

  async function checkOut(): Promise<void> {
    await session.saveDraft();
    // A host starts the checkout itself.
    if (host) return host.complete();
    const { resource, handoff_page } = await callApi<View<Basket>>("checkout", { method: "POST" });
    location.assign(handoff_page ?? resource.continue_url ?? location.href);
  }
  return (
    <main class="narrow">
      <h1>{say("page.cart.heading")}</h1>
      <Consequences session={session} />
      <Problems session={session} />
      <Summary session={session} totalLabel={say("page.cart.estimated_total")}>
        <button type="button" class="primary wide" onClick={() => session.attempt(checkOut)}>
          {say("page.cart.check_out")}
        </button>
        <p class="hint centered">{say("page.cart.added_later")}</p>
      </Summary>
    </main>
  );
}
