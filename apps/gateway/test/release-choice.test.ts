// A merchant's choice of the releases that are served, and of the one that the root profile shows.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { connect as connectClient } from "@tillgate/client";
import { expect, it } from "vitest";
import { parse, stringify } from "yaml";
import { examineAt, having, hostedIdentity } from "./support/check.ts";
import { connect, mcpClient, TRANSPORTS } from "./support/clients.ts";
import { APRIL, AUGUST, JANUARY } from "./support/defects.ts";
import { eventually } from "./support/eventually.ts";
import { startPlatform } from "./support/platform.ts";
import { expectConforming } from "./support/published-schemas.ts";
import { fullRequest, payment, TRACKING } from "./support/purchase.ts";
import { startShop } from "./support/shop.ts";

const get = (shop, path) => fetch(shop.url + path, { headers: { connection: "close" } });
const json = async (shop, path) => (await get(shop, path)).json();

it.each([APRIL, JANUARY])("a root of %s links the others, and has the keys for all", async (root) => {
  const shop = await startShop({ releases: { root }, guests: true });
  const profile = await json(shop, "/.well-known/ucp");
  expectConforming("profile", profile);
  expect([profile.ucp.version, profile.keys]).toEqual([root, profile.signing_keys]);
  expect(Object.keys(profile.ucp.supported_versions)).toEqual([AUGUST, APRIL, JANUARY].filter((each) => each !== root));
  for (const version of [AUGUST, root]) {
    const leaf = await json(shop, `/.well-known/ucp/${version}`);
    expectConforming("profile", leaf);
    expect([leaf.ucp.version, leaf.ucp.supported_versions]).toEqual([version, undefined]);
  }
  const business = await connectClient(shop.url);
  expect((await business.createCheckout(fullRequest())).ucp.version).toBe(AUGUST);
  await business.close();
  const only = ["profile.shape", "profile.leaf", "keys.usable", "checkout.create"];
  const report = await examineAt(shop.url, { identity: await hostedIdentity(), item: "lamp", only });
  expect(having(report, "fail", "warn")).toEqual([]);
});

it("advertises and serves only what was chosen, and still looks after earlier orders", async () => {
  const [shop, platform] = await Promise.all([startShop({ guests: true }), startPlatform()]);
  const webhook_url = platform.host((response) => response.end());
  const april = await platform.agent({ version: APRIL, webhook_url });
  const { ask } = await connect(shop, "rest", april);
  const { order } = await ask("complete_checkout", {
    id: (await ask("create_checkout", { body: fullRequest() })).id,
    body: payment(),
  });
  await eventually(() => expect(platform.requestsTo(webhook_url)).toHaveLength(1));

  const registered = await platform.agent();
  const settings = parse(readFileSync(join(shop.folder, "tillgate.yaml"), "utf8"));
  const platforms = [{ profile: registered.url, profile_file: "copy.json" }];
  await shop.restart({
    "tillgate.yaml": stringify({ ...settings, releases: { served: [JANUARY] }, platforms }),
    "copy.json": JSON.stringify(registered.profile),
  });
  const again = await startShop(
    { releases: { served: [JANUARY] }, platforms },
    { files: { "copy.json": JSON.stringify(registered.profile) } },
  );
  expect(again.warnings.join(" ")).toMatch(
    /profile_file of .* is of UCP 2026-08-25.* not offered dev.ucp.shopping.catalog.search/,
  );

  const { ucp } = await json(shop, "/.well-known/ucp");
  expect([ucp.version, ucp.supported_versions]).toEqual([JANUARY, undefined]);
  expect((await get(shop, `/.well-known/ucp/${APRIL}`)).status).toBe(404);
  for (const path of ["/.well-known/agent-card.json", "/llms.txt"])
    expect(await (await get(shop, path)).text()).not.toMatch(/2026-0[48]|search_catalog|create_cart/);
  const { info, paths } = await json(shop, "/ucp/v1/openapi.json");
  expect([info.version, "/carts" in paths]).toEqual([JANUARY, false]);
  const { tools } = await (await mcpClient(shop, fetch)).listTools();
  expect(tools.map(({ name }) => name).filter((name) => /cart|catalog/.test(name))).toEqual([]);

  const future = await platform.agent({ version: "2030-01-01" });
  for (const transport of TRANSPORTS) {
    const guest = await connect(shop, transport);
    expect((await guest.ask("create_checkout", { body: fullRequest() })).ucp.version).toBe(JANUARY);
    for (const agent of [april, registered, future]) {
      const { fault } = await (await connect(shop, transport, agent)).call("create_checkout", { body: fullRequest() });
      expect(fault).toMatchObject({
        code: "version_unsupported",
        content: expect.stringMatching(/serves 2026-01-23.$/),
      });
    }
  }

  expect((await get(shop, new URL(order.permalink_url).pathname + new URL(order.permalink_url).search)).status).toBe(
    200,
  );
  await shop.admin(`/orders/${order.id}/ship`, TRACKING);
  await eventually(() => expect(platform.requestsTo(webhook_url)).toHaveLength(2));
  expect(JSON.parse(platform.requestsTo(webhook_url)[1].body).ucp.version).toBe(APRIL);
});

it("refuses a choice that cannot be served", async () => {
  await expect(startShop({ releases: { served: [APRIL], root: AUGUST } })).rejects.toThrow("among releases.served");
  await expect(startShop({ releases: { served: ["2026-01-11"] } })).rejects.toThrow("must be one of");
});
