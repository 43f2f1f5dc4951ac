// The shop itself: its keys, its audit log, and its buyers' data.
import type { ShopView } from "@tillgate/admin-api";
import { currenciesOf } from "@tillgate/operations";
import { Id, validate } from "@tillgate/protocol";
import { z } from "zod";
import { type AdminCall, type AdminRoute, bodyOf, type Handle, json, listing, Paging } from "./route.ts";

const Rotation = z.strictObject({
  grace_seconds: z
    .int()
    .min(0)
    .max(365 * 86_400)
    .default(7 * 86_400),
});
const Erasure = z.strictObject({ email: Id });

async function shop({ service: { business, version, publicUrl }, backOffice, actor }: AdminCall): Promise<ShopView> {
  const { name, currency } = business;
  return {
    name,
    currency,
    currencies: currenciesOf(business),
    version,
    public_url: publicUrl,
    ...backOffice.shopTraits,
    role: actor.role,
    caller: actor.by,
  };
}

const audit = listing("entries", Paging, (backOffice, page) => backOffice.listAudit(page));

const keys = async ({ backOffice }: AdminCall): Promise<unknown> => ({ keys: await backOffice.keys.list() });

const rotate: Handle = (call) =>
  call.backOffice.keys.rotate(validate(Rotation, bodyOf(call.exchange)).grace_seconds * 1000).then(() => keys(call));

const erase: Handle = ({ backOffice, exchange }) => backOffice.eraseBuyer(validate(Erasure, bodyOf(exchange)).email);

export const UPKEEP_ROUTES: AdminRoute[] = [
  json("GET", "/shop", "view", shop),
  json("GET", "/audit", "manage", audit),
  json("GET", "/keys", "manage", keys),
  json("POST", "/keys/rotate", "manage", rotate),
  json("POST", "/keys/:id/revoke", "manage", (call, kid) => call.backOffice.keys.revoke(kid).then(() => keys(call))),
  json("POST", "/buyers/erase", "manage", erase),
];
