import { execSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { connect, TRANSPORTS } from "./support/clients.ts";
import { tillgate, tillgateServe } from "./support/command.ts";
import { fullRequest, line, payment } from "./support/purchase.ts";
import { scratchFolder } from "./support/shop.ts";

const EXAMPLE = fileURLToPath(new URL("../../../examples/shop/tillgate.yaml", import.meta.url));

const SHOPIFY_EXPORT = `Handle,Title,Published,Option1 Name,Option1 Value,Variant SKU,Variant Price,Status
scarf,Wool scarf,true,Color,Red,,30.00,active
scarf,,,,Blue,,32.00,
hat,Felt hat,true,Title,Default Title,,50.00,draft
`;

it("serves the example shop, prints a call that works, and stops cleanly", async () => {
  const data = join(scratchFolder(), "data");
  const { output, stop } = await tillgateServe(["--config", EXAMPLE, "--data", data]);
  const curl = /Try:\n\s+(.*)/.exec(output.stdout)[1];
  expect(JSON.parse(execSync(`${curl} --silent`))).toMatchObject({
    status: "incomplete",
    line_items: [{ quantity: 1 }],
  });
  expect(statSync(data).mode & 0o077).toBe(0);
  expect((await stop()).status).toBe(0);
});

it("goes from a Shopify export to an order over each transport, which outlives a kill", async () => {
  const folder = scratchFolder({ "my export.csv": SHOPIFY_EXPORT });
  const made = await tillgate([
    "init",
    join(folder, "shop"),
    "--catalog",
    join(folder, "my export.csv"),
    "--currency",
    "eur",
  ]);
  expect(made).toMatchObject({ status: 0, stdout: expect.stringMatching(/2 items, in EUR.*line 4/s) });

  const args = ["--config", join(folder, "shop/tillgate.yaml")];
  const shop = await tillgateServe(args);
  const orders = [];
  for (const transport of TRANSPORTS) {
    const guest = await connect(shop, transport);
    const { id } = await guest.ask("create_checkout", { body: fullRequest(line("scarf-blue")) });
    orders.push((await guest.ask("complete_checkout", { id, body: payment() })).order);
  }
  await shop.stop("SIGKILL");
  const guest = await connect(await tillgateServe(args), "rest");
  for (const { id } of orders) expect((await guest.ask("get_order", { id })).totals.at(-1).amount).toBe(3700);
});

it.each(["JPY", "KWD"])(
  "writes a sample shop in %s that serves as it is, and never overwrites it",
  async (currency) => {
    const folder = scratchFolder();
    await tillgate(["init", folder, "--currency", currency]);
    const config = join(folder, "tillgate.yaml");
    const guest = await connect(await tillgateServe(["--config", config]), "rest");
    expect(await guest.ask("create_checkout", { body: fullRequest(line("notebook")) })).toMatchObject({
      currency,
      status: "ready_for_complete",
    });

    const before = readFileSync(config, "utf8");
    expect(await tillgate(["init", folder])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("exists already"),
    });
    expect(readFileSync(config, "utf8")).toBe(before);
  },
);

it.each([
  [["init", "DIR/new", "--currency", "XYZ"], "ISO 4217"],
  [["init", "DIR/new", "--catalog", "DIR/missing.csv"], "missing.csv cannot be read"],
  [["init", "DIR/new", "--catalog", "DIR/bad.csv"], /bad\.csv.*line 2.*free/],
  [["serve", "--config", "DIR/missing.yaml"], "tillgate init"],
  [["serve", "--config", EXAMPLE, "--port", "http"], "0 to 65535"],
  [["serve", "--config", EXAMPLE, "--data", "DIR/new", "--public-url", "http://shop.example"], "HTTPS"],
  [
    ["serve", "--config", EXAMPLE, "--data", "DIR/new", "--public-url", "https://shop.example"],
    /tillgate\.yaml:\d+: access\.order/,
  ],
  [["serve", "--config", EXAMPLE, "--data", "DIR/bad.csv", "--port", "0"], "data folder"],
])("refuses %j with one clear message, and writes nothing", async (args, message) => {
  const folder = scratchFolder({ "bad.csv": "id,title,price\nx,X,free\n" });
  const { status, stderr } = await tillgate(args.map((arg) => arg.replace("DIR", folder)));
  expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(readdirSync(folder)).toEqual(["bad.csv"]);
});

it("says so when its port is taken", async () => {
  const folder = scratchFolder();
  const { url } = await tillgateServe(["--config", EXAMPLE, "--data", join(folder, "first")]);
  const second = await tillgate([
    "serve",
    "--config",
    EXAMPLE,
    "--data",
    join(folder, "second"),
    "--port",
    new URL(url).port,
  ]);
  expect([second.status, second.stderr, existsSync(join(folder, "second"))]).toEqual([
    1,
    expect.stringContaining("--port"),
    false,
  ]);
});

it("writes the schema that `schema` prints where the file from init names it", async () => {
  const folder = scratchFolder();
  const [printed] = await Promise.all([tillgate(["schema"]), tillgate(["init", folder])]);
  const [, name] = /^# yaml-language-server: \$schema=(.+)/.exec(readFileSync(join(folder, "tillgate.yaml"), "utf8"));
  expect(readFileSync(join(folder, name), "utf8")).toBe(printed.stdout);
  expect(JSON.parse(printed.stdout).required).toEqual(["business", "shop"]);
});
