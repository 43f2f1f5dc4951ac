// Staff tokens: making, using and revoking them, and what the audit log says of their holders.
import { join } from "node:path";
import { audited } from "@tillgate/operations";
import { expect, it, vi } from "vitest";
import { tillgate } from "./support/command.ts";
import { TEST_DATABASE_URL } from "./support/database.ts";
import { ADMIN_TOKEN, startShop } from "./support/shop.ts";
import { hire, holding } from "./support/staff.ts";
import { tallied, times } from "./support/strangers.ts";

const CONSOLE = { "tillgate-console": "1", "content-type": "application/json", connection: "close" };

async function signIn({ url }, token) {
  const response = await fetch(`${url}/admin/session`, {
    method: "POST",
    headers: CONSOLE,
    body: JSON.stringify({ token }),
  });
  return response.headers.get("set-cookie")?.split(";")[0];
}

const withCookie = (shop, cookie, path = "/shop") =>
  shop.admin(path, undefined, { ...CONSOLE, authorization: "", cookie });
const staffOf = async (shop) => (await shop.admin("/staff")).json.staff;

it("shows a token once, stores only its digest, and lists its last use to the minute", async () => {
  const shop = await startShop();
  const packer = await hire(shop, "fulfil", "  倉庫 / Packing  ");
  expect(await staffOf(shop)).toEqual([
    { id: packer.id, name: "倉庫 / Packing", role: "fulfil", created_at: packer.created_at, created_by: "Admin token" },
  ]);
  const lastUseAfter = async (ms) => {
    shop.advanceClock(ms);
    expect((await packer.admin("/shop")).json).toMatchObject({
      role: "fulfil",
      caller: { name: packer.name, staff_id: packer.id },
    });
    return (await staffOf(shop))[0].last_used_at;
  };
  const first = await lastUseAfter(0);
  expect(await lastUseAfter(1000)).toBe(first);
  await shop.restart();
  expect((await lastUseAfter(60_000)) > first).toBe(true);
  expect(shop.dump() + shop.logLines.join()).not.toContain(packer.token.slice(-30));
});

it("refuses a name that is taken, unreadable or the admin token's, and an unknown role", async () => {
  const shop = await startShop();
  const twice = await Promise.all(["Desk", "DESK"].map((name) => shop.admin("/staff", { name, role: "view" })));
  expect(twice.map(({ status }) => status).sort()).toEqual([200, 409]);
  for (const name of ["", "..", "admin  TOKEN", "a\nb", "a\u202eb", "a\ud800", "x".repeat(61), 7]) {
    expect((await shop.admin("/staff", { name, role: "view" })).json.path, String(name)).toBe("$.name");
  }
  expect((await shop.admin("/staff", { name: "Owner", role: "admin" })).json.path).toBe("$.role");
  expect(await staffOf(shop)).toHaveLength(1);
});

it("a revoked token ends at once at every door of every replica, and locks nobody out", async () => {
  const shop = await startShop({}, { replicas: TEST_DATABASE_URL ? 1 : 0 });
  const [other = shop] = shop.replicas;
  const [leaver, stayer] = [await hire(shop, "manage", "Day shift"), await hire(shop, "view")];
  const [cookie, { admin }] = [await signIn(shop, leaver.token), holding(other, leaver.token)];
  const doors = async () =>
    [
      await admin("/shop"),
      await admin("/mcp", { jsonrpc: "2.0", id: 1, method: "tools/list" }),
      await withCookie(other, cookie),
    ].map(({ status, json }) => json.code ?? status);
  expect(await doors()).toEqual([200, 200, 200]);

  expect((await shop.admin("/staff/day%20SHIFT/revoke", {})).json.revoked_at).toBeDefined();
  for (let round = 0; round < 6; round++) expect(await doors()).toEqual(times(3, () => "token_revoked"));
  expect(await signIn(other, leaver.token)).toBeUndefined();
  expect([(await shop.admin("/shop")).status, (await stayer.admin("/shop")).status]).toEqual([200, 200]);

  // The name is free again, and the old token and its session do not come back with it.
  const successor = await hire(shop, "view", "Day shift");
  expect((await shop.admin(`/staff/${leaver.id}/revoke`, {})).status).toBe(200);
  expect([...(await doors()), (await successor.admin("/shop")).status]).toEqual([
    ...times(3, () => "token_revoked"),
    200,
  ]);
  expect((await shop.admin(`/staff/${stayer.token}/revoke`, {})).status).toBe(404);
  expect(shop.dump()).not.toContain(stayer.token);
});

it("a session has its token's role, whatever is done to its cookie", async () => {
  const shop = await startShop();
  const [viewer, manager] = [await hire(shop, "view"), await hire(shop, "manage")];
  const cookie = await signIn(shop, viewer.token);
  const statuses = [cookie, cookie.split(".")[0], cookie.replace(viewer.id, manager.id)].map(
    async (each) => (await withCookie(shop, each, "/staff")).status,
  );
  expect(await Promise.all(statuses)).toEqual([403, 401, 401]);
});

it("guesses share the limit on wrong tokens, and past it the store is not read", async () => {
  const shop = await startShop();
  const { token, admin } = await hire(shop, "view");
  const get = vi.spyOn(shop.parts.store, "get");
  const reads = () => get.mock.calls.filter(([, id]) => id.startsWith("gateway-staff")).length;
  const guess = async (index) => (await holding(shop, token + index).admin("/shop")).status;
  expect(tallied(await Promise.all(times(15, guess)))).toEqual({ 401: 10, 429: 5 });
  const spent = reads();
  expect([await guess(0), (await admin("/shop")).status, reads()]).toEqual([429, 429, spent]);
  expect(spent).toBeGreaterThan(0);
  shop.advanceClock(60_000);
  expect((await admin("/shop")).status).toBe(200);
});

it("the admin token needs no store, and a staff token is not admitted without one", async () => {
  const shop = await startShop();
  const { admin } = await hire(shop, "view");
  const get = vi.spyOn(shop.parts.store, "get").mockRejectedValue(new Error("down"));
  expect([(await shop.admin("/shop")).status, (await admin("/shop")).status]).toEqual([200, 500]);
  get.mockRestore();
  expect((await admin("/shop")).status).toBe(200);
});

it("the command makes, uses and revokes a token, and its audit log says who did what, and how that ended", async () => {
  const shop = await startShop();
  const run = (token, ...args) => tillgate([...args, "--url", shop.url], { TILLGATE_ADMIN_TOKEN: token });
  const { stdout } = await run(ADMIN_TOKEN, "staff", "create", "Front desk", "--role", "view");
  const token = stdout.trim().split("\n").at(-1);
  const [refused, listed, served] = await Promise.all([
    run(token, "keys", "rotate"),
    run(ADMIN_TOKEN, "staff"),
    tillgate(
      ["serve", "--port", "0", "--config", join(shop.folder, "tillgate.yaml"), "--data", join(shop.folder, "other")],
      {
        TILLGATE_ADMIN_TOKEN: token,
      },
    ),
  ]);
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining("This needs the role manage.") });
  expect(listed.stdout).toMatch(/^Front desk +view +created .* by Admin token/);
  expect(served).toMatchObject({ status: 1, stderr: expect.stringContaining("holds a staff token") });
  expect((await run(ADMIN_TOKEN, "staff", "revoke", "Front desk")).stdout).toBe(
    "The token of Front desk is revoked.\n",
  );

  // As a release wrote them, without a name.
  for (const outcome of ["refused", "pending"]) {
    const refund = { action: "order.refund", target: "#1001", details: { amount: 1250, currency: "USD" } };
    const runtime = { store: shop.parts.store, now: shop.now };
    await audited(runtime, { via: "console" }, refund, async (_, concludeAs) => concludeAs(outcome));
  }
  const lines = (await run(ADMIN_TOKEN, "audit")).stdout.trim().split("\n");
  expect(lines.map((line) => line.split(/ {2,}/).slice(1).join(" | ")).sort()).toEqual([
    "Admin token | api | staff.create | done | Front desk",
    "Admin token | api | staff.revoke | done | Front desk",
    "Front desk | api | key.rotate | not open to their role",
    "not recorded | console | order.refund | left waiting for the processor | #1001 | $12.50",
    "not recorded | console | order.refund | refused by the processor | #1001 | $12.50",
  ]);
});
