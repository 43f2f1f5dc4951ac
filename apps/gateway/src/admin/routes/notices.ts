// Webhooks and emails, and all that waits for the merchant.
import { z } from "zod";
import { type AdminRoute, json, listing, Paging } from "./route.ts";

const Deliveries = Paging.extend({ state: z.enum(["failed", "delivered", "pending"]).default("failed") });

const deliveries = listing("deliveries", Deliveries, (backOffice, { state, ...page }) =>
  backOffice.listDeliveries(state, page),
);
const failed = listing("deliveries", Paging, (backOffice, page) => backOffice.listDeliveries("failed", page));
const flags = listing("flags", Paging, (backOffice, page) => backOffice.listFlags(page));

export const NOTICE_ROUTES: AdminRoute[] = [
  json("GET", "/deliveries", "view", deliveries),
  json("GET", "/deliveries/failed", "view", failed),
  json("POST", "/deliveries/:id/replay", "fulfil", ({ backOffice }, id) => backOffice.replayDelivery(id)),
  json("GET", "/waiting", "view", ({ backOffice }) => backOffice.whatWaits()),
  json("POST", "/receivers/:id/try", "fulfil", ({ backOffice }, id) => backOffice.tryReceiver(id)),
  json("POST", "/notices/test", "manage", async ({ backOffice }) => ({ notices: await backOffice.sendTestNotice() })),
  json("GET", "/attention", "view", flags),
  json("POST", "/attention/:id/dismiss", "manage", ({ backOffice }, id) =>
    backOffice.dismissFlag(id).then(() => ({ id })),
  ),
];
