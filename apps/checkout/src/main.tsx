// Starts the page that the gateway has named.
import { toolRegistry } from "@tillgate/tools";
import { mirrorToWebMcp } from "@tillgate/tools/webmcp";
import { type ComponentChild, render } from "preact";
import type { Basket, NotShown } from "./boot.ts";
import { boot } from "./booted.ts";
import { Closed, Frame, Notice } from "./components/frame.tsx";
import { PageContext } from "./context.ts";
import { Channel, type Result } from "./embedded/channel.ts";
import { shakeHands } from "./embedded/handshake.ts";
import { Host } from "./embedded/host.ts";
import { keepFocus } from "./focus.ts";
import { leadOn, leadOnThrough } from "./lead-on.ts";
import { presentChallenge } from "./pages/action.tsx";
import { CartPage } from "./pages/cart.tsx";
import { CheckoutPage } from "./pages/checkout.tsx";
import { OrderPage } from "./pages/order.tsx";
import { Session } from "./session/session.ts";

const root = document.getElementById("app") as HTMLElement;

function show(content: ComponentChild, host?: Host): void {
  render(
    <PageContext.Provider value={{ boot, host }}>
      <Frame>{content}</Frame>
    </PageContext.Provider>,
    root,
  );
}

/** Nothing of the buyer's is shown, or can be clicked, in a host that has not been accepted. */
async function accept(channel: Channel): Promise<Result | undefined> {
  show(<Closed title="page.host.connecting.title" text="page.host.connecting.text" />);
  const readyResult = await shakeHands(channel);
  if (readyResult) leadOnThrough(channel);
  else show(<Closed title="page.host.failed.title" text="page.host.failed.text" />);
  return readyResult;
}

async function explain({ page, deadEnd }: NotShown): Promise<void> {
  const channel = boot.host && Channel.open(page, boot.host);
  if (channel && !(await accept(channel))) return;
  show(<Notice {...deadEnd} />);
  leadOn(deadEnd);
}

async function startBasket(page: "cart" | "checkout", session: Session): Promise<void> {
  const channel = boot.host && Channel.open(page, boot.host);
  let host: Host | undefined;
  if (channel) {
    const readyResult = await accept(channel);
    if (!readyResult) return;
    host = new Host(channel, session, readyResult);
  }
  show(page === "cart" ? <CartPage session={session} /> : <CheckoutPage session={session} />, host);
  host?.start();
  session.watch();
}

keepFocus(root);
// A page that the Back button brings out of the browser's cache has missed what the buyer did on the next one.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
mirrorToWebMcp(toolRegistry);
// For an agent in a browser without WebMCP.
Object.assign(window, { tillgate: { tools: toolRegistry } });

if ("deadEnd" in boot) await explain(boot);
else if (boot.page === "action") await presentChallenge(boot, show);
else if (boot.page === "order") show(<OrderPage order={boot.view.resource} view={boot.view} />);
else await startBasket(boot.page, new Session({ ...boot.view, resource: boot.view.resource as Basket }));
