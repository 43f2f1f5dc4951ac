// The shop's own Hono app, with the gateway mounted under /agents.
import { Hono } from "hono";
import { createGateway, type Store } from "tillgate";
import { TeaShop } from "./shop.ts";

export async function createApp(origin: string, store: Store): Promise<{ app: Hono; close(): Promise<void> }> {
  const shop = new TeaShop();
  const gateway = await createGateway({
    business: { name: "Tea Shop", currency: "USD" },
    publicUrl: `${origin}/agents`,
    shop,
    store,
    payments: [{ type: "sandbox" }],
    // So that curl can buy, with no profile or signature.
    guests: true,
    access: { complete: "none" },
  });

  const app = new Hono();
  app.route("/agents", gateway);
  // Platforms look for the profile at the root of the domain.
  app.get("/.well-known/*", (context) => gateway.fetch(context.req.raw, context.env));
  app.get("/stock/:id", (context) => context.json({ left: shop.inStock(context.req.param("id")) }));
  return { app, close: gateway.close };
}
