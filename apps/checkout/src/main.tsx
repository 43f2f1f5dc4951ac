// Starts the page that the gateway has named.
import { toolRegistry } from "@tillgate/tools";
import { mirrorToWebMcp } from "@tillgate/tools/webmcp";
import { type ComponentChild, render } from "preact";
import type { Basket } from "./boot.ts";
import { boot } from "./booted.ts";
import { Closed, Frame } from "./components/frame.tsx";
import { PageContext } from "./context.ts";
import { Channel } from "./embedded/channel.ts";
import { shakeHands } from "./embedded/handshake.ts";
import { Host } from "./embedded/host.ts";
import { CartPage } from "./pages/cart.tsx";
import { CheckoutPage } from "./pages/checkout.tsx";
import { OrderPage } from "./pages/order.tsx";
import { Session } from "./session/session.ts";

function show(content: ComponentChild, host?: Host): void {
  render(
    <PageContext.Provider value={{ boot, host }}>
      <Frame>{content}</Frame>
    </PageContext.Provider>,
    document.getElementById("app") as HTMLElement,
  );
}

async function startBasket(page: "cart" | "checkout", session: Session): Promise<void> {
  const channel = boot.host && Channel.open(page, boot.host);
  let host: Host | undefined;
  if (channel) {
    // Nothing of the buyer's is shown, or can be clicked, in a host that has not been accepted.
    show(<Closed title="page.host.connecting.title" text="page.host.connecting.text" />);
    const readyResult = await shakeHands(channel);
    if (!readyResult) return show(<Closed title="page.host.failed.title" text="page.host.failed.text" />);
    host = new Host(channel, session, readyResult);
  }
  show(page === "cart" ? <CartPage session={session} /> : <CheckoutPage session={session} />, host);
  host?.start();
  session.watch();
}

mirrorToWebMcp(toolRegistry);
// For an agent in a browser without WebMCP.
Object.assign(window, { tillgate: { tools: toolRegistry } });

if (boot.page === "order") show(<OrderPage order={boot.view.resource} view={boot.view} />);
else await startBasket(boot.page, new Session({ ...boot.view, resource: boot.view.resource as Basket }));
