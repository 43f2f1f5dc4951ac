// The cart's page.
import type { JSX } from "preact";
import type { Basket, View } from "../boot.ts";
import { Closed } from "../components/frame.tsx";
import { Problems } from "../components/notices.tsx";
import { Summary, useReadTool } from "../components/summary.tsx";
import { usePage, useSession } from "../context.ts";
import { callApi } from "../session/api.ts";
import type { Session } from "../session/session.ts";

export function CartPage({ session }: { session: Session }): JSX.Element {
  const { gone } = useSession(session);
  const { host } = usePage();
  useReadTool("cart", session);
  if (gone) return <Closed title="This cart is closed">It has been bought, or it has expired.</Closed>;
  if (session.basket.line_items.length === 0) {
    return <Closed title="Your cart is empty">Go back to where you were shopping to add something.</Closed>;
  }

  async function checkOut(): Promise<void> {
    await session.saveDraft();
    // A host starts the checkout itself.
    if (host) return host.complete();
    const { resource } = await callApi<View<Basket>>("checkout", { method: "POST" });
    location.assign(resource.continue_url ?? location.href);
  }
  return (
    <main class="narrow">
      <h1>Your cart</h1>
      <Problems session={session} />
      <Summary session={session} totalLabel="Estimated total">
        <button type="button" class="primary wide" onClick={() => session.attempt(checkOut)}>
          Check out
        </button>
        <p class="hint centered">Shipping and the final tax are added at checkout.</p>
      </Summary>
    </main>
  );
}
