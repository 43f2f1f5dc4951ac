import { once } from "node:events";
import { createServer } from "node:http";
import { expect, it, onTestFinished } from "vitest";
import { addressKind } from "./addresses.ts";
import { ForbiddenUrl, GuardedClient, ResponseTooLarge } from "./guarded-client.ts";

// Only classified, never dialled: every socket in this file goes to a server that the test has started.
it.each([
  ["public", ["93.184.216.34", "2606:2800:220:1::1", "::ffff:93.184.216.34"]],
  ["loopback", ["127.0.0.1", "127.9.9.9", "::1", "::ffff:127.0.0.1"]],
  [
    "special",
    [
      "0.0.0.0",
      "10.1.2.3",
      "100.64.0.1",
      "169.254.0.7",
      "172.16.0.1",
      "192.168.0.1",
      "198.18.0.1",
      "224.0.0.1",
      "255.255.255.255",
    ],
  ],
  [
    "special",
    [
      "::",
      "fe80::1",
      "fd00::1",
      "fec0::1",
      "ff02::1",
      "::ffff:10.0.0.1",
      "::a00:1",
      "64:ff9b::a00:1",
      "2002:a00:1::1",
      "2001:db8::1",
    ],
  ],
])("knows %s addresses", (kind, addresses) => {
  expect(addresses.filter((address) => addressKind(address) !== kind)).toEqual([]);
});

async function setUp(local, respond = (response) => response.end("hello")) {
  let connections = 0;
  const server = createServer((_, response) => respond(response)).on("connection", () => connections++);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const client = new GuardedClient({ local, resolve: async () => [{ address: "127.0.0.1", family: 4 }] });
  onTestFinished(async () => {
    await client.close();
    server.close().closeAllConnections();
  });
  const get = (origin, timeoutMs = 10_000) =>
    client.send(new URL(`${origin}:${server.address().port}`), { timeoutMs, maxBytes: 10 });
  return { get, connections: () => connections };
}

it.each([
  "http://platform.test",
  "https://platform.test",
  "https://127.0.0.1",
  "https://2130706433",
  "https://[::ffff:7f00:1]",
])("does not connect to %s, which is loopback, outside local mode", async (origin) => {
  const { get, connections } = await setUp(false);
  await expect(get(origin)).rejects.toBeInstanceOf(ForbiddenUrl);
  expect(connections()).toBe(0);
});

it("connects to the address that it resolved, in local mode", async () => {
  const { get } = await setUp(true);
  expect((await get("http://platform.test")).body.toString()).toBe("hello");
  await expect(get("http://user:secret@platform.test")).rejects.toBeInstanceOf(ForbiddenUrl);
});

it("follows no redirect", async () => {
  const { get } = await setUp(true, (response) => response.writeHead(307, { location: "/again" }).end());
  expect((await get("http://127.0.0.1")).status).toBe(307);
});

it("stops at the size limit, and at the time limit of a body that never ends", async () => {
  await expect(
    (await setUp(true, (response) => response.write("x".repeat(11)))).get("http://127.0.0.1"),
  ).rejects.toBeInstanceOf(ResponseTooLarge);
  await expect(
    (await setUp(true, (response) => response.write("x"))).get("http://127.0.0.1", 100),
  ).rejects.toMatchObject({ name: "TimeoutError" });
});
