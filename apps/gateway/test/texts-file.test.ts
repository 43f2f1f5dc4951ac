// The file in which a merchant changes texts or adds a language, and the command that prints it.
import { join } from "node:path";
import { TEXT_KEYS } from "@tillgate/texts";
import { pino } from "pino";
import { expect, it, onTestFinished } from "vitest";
import { parse } from "yaml";
import { TeaShop } from "../../../examples/library/shop.ts";
import { createGateway, openSqliteStore } from "../src/library/index.ts";
import { tillgate } from "./support/command.ts";
import { line, setUp } from "./support/purchase.ts";
import { SETTINGS, scratchFolder, startShop } from "./support/shop.ts";

const business = (language = "en") => ({ ...SETTINGS.business, language, texts: "texts.yaml" });
const startWith = (texts, language = undefined) =>
  startShop({ business: business(language) }, { files: { "texts.yaml": texts } });

it("changes a text and adds a language, with a warning of what that lacks", async () => {
  const texts = `\ufeffNL_be:\r\n  totals.total: Totaal\r\n  totals.tax:\r\nde:\r\nen:\r\n  lines.not_for_sale: "No \${item}"\r\n`;
  const { shop, create } = await setUp("rest", {
    settings: { business: business("nl") },
    files: { "texts.yaml": texts },
  });
  const { totals, messages } = await create({ line_items: [line("font"), line("yacht")] });
  expect(totals.map(({ display_text }) => display_text)).toEqual(["Subtotal", "Totaal"]);
  expect(messages.at(-1).content).toContain("Line 2: No $yacht");
  expect(shop.warnings).toContainEqual(
    expect.stringMatching(new RegExp(`^texts.yaml lacks .* ${TEXT_KEYS.length - 2} more texts in nl-BE`)),
  );
});

it("names every mistake with its line", async () => {
  const texts = `de:
  totals.totl: Summe
  lines.out_of_stock: "{artikel} ist weg"
  lines.not_for_sale: "{item"
  lines.none: {item}
totals.total: Summe
Deutsch:
  totals.total: Summe
`;
  const { message } = await startWith(texts).catch((error) => error);
  expect(message.split("\n")).toEqual(
    [
      "texts.yaml:2: de.totals.totl: unknown text",
      "texts.yaml:3: de.lines.out_of_stock: has the unknown placeholder {artikel}",
      "texts.yaml:4: de.lines.not_for_sale: is not a valid ICU message",
      "texts.yaml:5: de.lines.none: must be text",
      "texts.yaml:6: totals.total: must be a language",
      "texts.yaml:7: Deutsch: must be a language",
    ].map((start) => expect.stringContaining(start)),
  );
});

it.each([
  ["- de\n", "de", /texts.yaml:1: the file: must have a language/],
  ["de:\n  totals.total: a: b\n", "de", /texts.yaml:2: /],
  [Buffer.from("de:\n  totals.total: Größe\n", "latin1"), "de", /texts.yaml:2: this is not UTF-8/],
  ["", "nl", /tillgate.yaml:\d+: business.language: there are no texts in "nl"/],
  ["nl:\n", "nl", /business.language: there are no texts in "nl"/],
  ["", "de, en", /business.language: there are no texts/],
])("does not start with %j in %s", async (texts, language, message) => {
  await expect(startWith(texts, language)).rejects.toThrow(message);
});

it("does not start without the file", async () => {
  await expect(startShop({ business: business() })).rejects.toThrow(
    /business.texts: texts.yaml cannot be read \(ENOENT/,
  );
});

it("is read by createGateway too", async () => {
  const store = await openSqliteStore(":memory:");
  onTestFinished(store.close);
  const texts = join(scratchFolder({ "texts.json": '{ "nl": { "totals.total": "Totaal" } }' }), "texts.json");
  const gateway = await createGateway({
    business: { name: "Tea Shop", currency: "USD", language: "nl", texts },
    publicUrl: "http://127.0.0.1:8787",
    shop: new TeaShop(),
    store,
    payments: [{ type: "sandbox" }],
    peerAddress: () => "127.0.0.1",
    guests: true,
    log: pino({ level: "silent" }),
  });
  onTestFinished(gateway.close);
  const response = await gateway.request("/ucp/v1/checkout-sessions", {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ line_items: [line("pot")] }),
  });
  expect((await response.json()).totals.at(-1).display_text).toBe("Totaal");
  expect(gateway.warnings).toContainEqual(expect.stringContaining("more texts in nl"));
});

it("prints a file that a shop starts with, and what a language still lacks", async () => {
  const { stdout } = await tillgate(["texts", "nl"]);
  expect(parse(stdout).nl).toMatchObject({ "totals.total": "Total", "totals.separator": " and " });
  expect((await startWith(stdout, "nl")).warnings.join()).not.toContain("texts");

  const { folder } = await startWith(stdout.replace(/.*totals\.total:.*\n/, ""), "nl");
  const config = ["--config", join(folder, "tillgate.yaml")];
  expect((await tillgate(["texts", "--missing", ...config])).stdout).toBe('nl:\n  totals.total: "Total"\n');
  expect(await tillgate(["texts", "Nederlands"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("not a language tag"),
  });
});
