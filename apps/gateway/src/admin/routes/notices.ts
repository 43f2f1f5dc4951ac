// Webhooks and emails, and all that waits for the merchant.
import { Id, validate } from "@tillgate/protocol";
import { z } from "zod";
import { type AdminRoute, bodyOf, json, listing, Paging } from "./route.ts";

const Deliveries = Paging.extend({ state: z.enum(["failed", "delivered", "pending"]).default("failed") });
const Dismissal = z.strictObject({ ids: z.array(Id).min(1).max(200) });

const deliveries = listing("deliveries", Deliveries, (backOffice, { state, ...page }) =>
  backOffice.listDeliveries(state, page),
);
const failed = listing("deliveries", Paging, (backOffice, page) => backOffice.listDeliveries("failed", page));
const flags = listing("flags", Paging, (backOffice, page) => backOffice.listFlags(page));

export const NOTICE_ROUTES: AdminRoute[] = [
  json("GET", "/deliveries", "view", deliveries),
  json("GET", "/deliveries/failed", "view", failed),
  json("POST", "/deliveries/:id/replay", "fulfil", ({ backOffice }, id) => backOffice.replayDelivery(id)),
  json("POST", "/deliveries/dismiss", "manage", ({ backOffice, exchange }) =>
    backOffice.dismissDeliveries(validate(Dismissal, bodyOf(exchange)).ids),
  ),
  json("GET", "/waiting", "view", ({ backOffice }) => backOffice.whatWaits()),
  json("POST", "/receivers/:id/try", "fulfil", ({ backOffice }, id) => backOffice.tryReceiver(id)),
  json("POST", "/notices/test", "manage", async ({ backOffice }) => ({ notices: await backOffice.sendTestNotice() })),
  json("GET", "/attention", "view", flags),
  json("POST", "/attention/:id/dismiss", "manage", ({ backOffice }, id) =>
    backOffice.dismissFlag(id).then(() => ({ id })),
  ),
];
