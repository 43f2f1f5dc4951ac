// `tillgate init`, for a WooCommerce store and for a product file's own columns and URL.
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { init } from "../src/cli/init.ts";
import { loadConfig } from "../src/config/load.ts";
import { tillgate } from "./support/command.ts";
import { REAL_STORE, recordedStore } from "./support/recorded-store.ts";
import { scratchFolder } from "./support/shop.ts";
import { seeded } from "./support/woocommerce-seed.ts";

async function store() {
  if (REAL_STORE) await seeded(REAL_STORE);
  return recordedStore("woocommerce-init");
}

function printed() {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  return () => log.mock.calls.join("\n");
}

it("writes a store's configuration without its key", async () => {
  const { url, key, secret } = await store();
  const [folder, environment] = [scratchFolder(), { WOOCOMMERCE_KEY: key, WOOCOMMERCE_SECRET: secret }];
  const { status, stdout } = await tillgate(["init", folder, "--woocommerce", `${url}/`], environment);
  const file = join(folder, "tillgate.yaml");
  expect([status, stdout + readFileSync(file, "utf8")]).toEqual([0, expect.not.stringMatching(/c[ks]_[\da-f]/)]);
  expect(loadConfig(file, environment)).toMatchObject({
    business: { currency: "EUR", language: "en" },
    shop: { type: "woocommerce", url, key, secret },
    handoff: {},
    payments: [],
  });
});

it("takes the store's language, and its name as mere text", async () => {
  const recorded = await store();
  const changes = {
    "/wp-json/?": { name: "Töpfe &amp; \u0024{WOOCOMMERCE_SECRET}" },
    system_status: { environment: { version: "11.0.1", language: "de_CH" } },
  };
  recorded.hook = async ({ ask }, pass) => {
    const answer = await pass();
    const [, change] = Object.entries(changes).find(([part]) => ask.includes(part)) ?? [];
    return change ? { ...answer, json: { ...answer.json, ...change } } : answer;
  };
  const [folder, { url, key, secret }] = [scratchFolder(), recorded];
  printed();
  await init(folder, { woocommerce: url, key, secret });
  const { business } = loadConfig(join(folder, "tillgate.yaml"), { WOOCOMMERCE_KEY: key, WOOCOMMERCE_SECRET: secret });
  expect(business).toMatchObject({ name: "Töpfe & $ {WOOCOMMERCE_SECRET}", language: "de" });
});

it("says what is wrong with a key or an address, and writes nothing", async () => {
  const recorded = await store();
  const { url, key, secret } = recorded;
  const folder = scratchFolder();
  const attempt = (flags) => expect(init(join(folder, "new"), { woocommerce: url, key, secret, ...flags })).rejects;
  await attempt({ key: "" }).toThrow(`${url}/wp-admin/admin.php?page=wc-settings&tab=advanced&section=keys`);
  await attempt({ key: secret, secret: key }).toThrow(/^WOOCOMMERCE_KEY: .* begins with ck_/);
  await attempt({ woocommerce: "ftp://shop.example" }).toThrow(/^--woocommerce: must be an http or https URL/);
  await attempt({ key: "ck_unknown" }).toThrow(/^WOOCOMMERCE_KEY, WOOCOMMERCE_SECRET: .* "Consumer key is invalid\."/);
  recorded.hook = async () => ({ status: 503, text: "", headers: { "retry-after": "60" } });
  await attempt({}).toThrow(/is not answering.*HTTP 503/s);
  expect(readdirSync(folder)).toEqual([]);
});

it("keeps a product file's URL and columns, and copies nothing", async () => {
  const server = createServer((_, response) => response.end("Art.-Nr: #,title,price\na,Jug,3\nb,Stone,0\n"));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const [folder, output] = [scratchFolder(), printed()];
  const [catalog, columns] = [
    `http://127.0.0.1:${server.address().port}/p.csv?token=unguessable`,
    { "Art.-Nr: #": "id" },
  ];
  await init(folder, { catalog, columns, currency: "EUR" });
  expect(loadConfig(join(folder, "tillgate.yaml"), {}).shop).toMatchObject({
    catalog,
    columns,
    stock_figure: "on_hand",
  });
  expect(readdirSync(folder)).toEqual(["tillgate.schema.json", "tillgate.yaml"]);
  expect(output()).toMatch(/2 items.*line 3: .*priced 0/s);
  expect(output()).not.toContain("unguessable");
});
