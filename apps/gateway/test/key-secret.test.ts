// Changing TILLGATE_KEY_SECRET: on replicas that restart one at a time, and on the data of each format.
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pino } from "pino";
import { expect, it, onTestFinished } from "vitest";
import { TeaShop } from "../../../examples/library/shop.ts";
import { createGateway, openPostgresStore, openSqliteStore } from "../src/library/index.ts";
import { openStored } from "./stored/open.ts";
import { freshPostgresDatabaseUrl, freshPostgresUrl, psql, TEST_DATABASE_URL } from "./support/database.ts";
import { ADMIN_TOKEN, scratchFolder } from "./support/shop.ts";

const [OLD, NEW, WRONG] = ["the-stored-shops-key-secret", "the-secret-that-comes-next", "a-secret-with-a-slip-in-it"];

async function fleet() {
  const store = await (TEST_DATABASE_URL ? openPostgresStore(freshPostgresUrl()) : openSqliteStore(":memory:"));
  onTestFinished(store.close);
  async function start(keySecret, previousKeySecret = undefined, options = {}) {
    const gateway = await createGateway({
      business: { name: "Tea Shop", currency: "USD" },
      publicUrl: "https://shop.example",
      shop: new TeaShop(),
      store,
      payments: [{ type: "sandbox", allow_outside_local: true }],
      mailer: { send: async () => {} },
      log: pino({ enabled: false }),
      adminToken: ADMIN_TOKEN,
      peerAddress: () => "127.0.0.1",
      keySecret,
      previousKeySecret,
      ...options,
    });
    onTestFinished(gateway.close);
    const admin = (path, body = undefined, token = ADMIN_TOKEN) =>
      gateway.request(`/admin${path}`, {
        method: body ? "POST" : "GET",
        headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
        body: JSON.stringify(body),
      });
    return {
      ...gateway,
      admin,
      rotate: async () => (await admin("/keys/rotate", {})).status,
      /** The profile's keys derive from the private ones, which it must therefore be able to read. */
      async published() {
        await admin("/keys");
        return (await (await gateway.request("/.well-known/ucp")).json()).keys;
      },
    };
  }
  return { start, stored: () => store.get("notes", "gateway:signing-keys") };
}

it("replicas that restart one at a time can always read each other's keys", async () => {
  const { start, stored } = await fleet();
  const replicas = [await start(OLD), await start(OLD)];
  const original = await replicas[0].published();
  let count = 1;
  for (const secrets of [[NEW, OLD], [NEW]]) {
    for (const index of [0, 1]) {
      await replicas[index].close();
      replicas[index] = await start(...secrets);
      expect(replicas[index].warnings.join().includes("TILLGATE_KEY_SECRET_PREVIOUS")).toBe(secrets.length === 2);
      for (const replica of replicas) {
        expect(await replica.rotate()).toBe(200);
        count++;
        for (const each of replicas) expect(await each.published()).toHaveLength(count);
      }
    }
  }
  expect(await replicas[0].published()).toEqual(expect.arrayContaining(original));
  expect(JSON.stringify(await stored())).not.toContain('"d":');
  await expect(start(OLD)).rejects.toThrow("The signing keys are encrypted.");
});

it("a wrong setting stops the start, names the cure and writes nothing", async () => {
  const { start, stored } = await fleet();
  async function refuses(secrets, cure) {
    const before = await stored();
    await expect(start(...secrets)).rejects.toThrow(cure);
    expect(await stored()).toEqual(before);
  }
  const left = await start(OLD);
  await refuses([NEW], "put that value in TILLGATE_KEY_SECRET_PREVIOUS");
  await refuses([NEW, WRONG], "put that value in TILLGATE_KEY_SECRET_PREVIOUS");
  await refuses([undefined, OLD], "is set without TILLGATE_KEY_SECRET");
  await refuses([NEW, "short"], "TILLGATE_KEY_SECRET_PREVIOUS must have at least 16 characters");
  await refuses(["short", OLD], "TILLGATE_KEY_SECRET must have at least 16 characters");

  // A slip in the new secret is mended by starting again, since the old one still reads the keys.
  await start(WRONG, OLD);
  await start(NEW, OLD);
  await refuses([NEW, WRONG], "Correct it, or remove it");
  await refuses([WRONG], "The signing keys are encrypted.");

  // A replica that was forgotten cannot add a key that the others could not read.
  const current = await start(NEW);
  expect([await left.rotate(), (await current.published()).length]).toEqual([500, 1]);
});

it("a gateway without an admin token admits no staff either", async () => {
  const { start } = await fleet();
  const open = await start(OLD);
  const { token } = await (await open.admin("/staff", { name: "Desk", role: "view" })).json();
  const statusAt = async ({ admin }) => (await admin("/shop", undefined, token)).status;
  expect([await statusAt(open), await statusAt(await start(OLD, undefined, { adminToken: undefined }))]).toEqual([
    200, 401,
  ]);
});

const STORED = join(import.meta.dirname, "stored");

it.each(readdirSync(STORED).filter((name) => name.startsWith("format-")))("keeps the keys of %s", async (name) => {
  const [folder, data] = [join(STORED, name), scratchFolder()];
  const databaseUrl = TEST_DATABASE_URL && freshPostgresDatabaseUrl();
  if (databaseUrl) psql(databaseUrl, readFileSync(join(folder, "postgres.sql"), "utf8"));
  else copyFileSync(join(folder, "tillgate.db"), join(data, "tillgate.db"));
  const { time, exchanges } = JSON.parse(readFileSync(join(folder, "answers.json"), "utf8"));
  const listed = exchanges.find(({ request }) => request.path === "/admin/keys").answer;

  async function publishedWith(TILLGATE_KEY_SECRET, TILLGATE_KEY_SECRET_PREVIOUS = undefined) {
    const environment = { TILLGATE_KEY_SECRET, TILLGATE_KEY_SECRET_PREVIOUS };
    const { server, send } = await openStored(folder, data, time, { databaseUrl, environment });
    expect(await send({ path: "/admin/keys" })).toEqual(listed);
    const { keys } = await send({ path: "/.well-known/ucp" });
    await server.close();
    return keys;
  }
  await expect(publishedWith(NEW)).rejects.toThrow("The signing keys are encrypted.");
  const during = await publishedWith(NEW, OLD);
  expect(during.map(({ kid }) => kid).sort()).toEqual(listed.keys.map(({ kid }) => kid).sort());
  expect(await publishedWith(NEW)).toEqual(during);
  await expect(publishedWith(OLD)).rejects.toThrow("The signing keys are encrypted.");
});
