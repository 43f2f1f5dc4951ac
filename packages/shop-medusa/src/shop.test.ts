// Medusa's Admin API is played by a stand-in for `fetch`.
import { openTexts } from "@tillgate/texts";
import { expect, it, onTestFinished, vi } from "vitest";
import { medusaSettings } from "./settings.ts";
import { openMedusaShop } from "./shop.ts";

const region = (currency_code, ...codes) => ({ currency_code, countries: codes.map((iso_2) => ({ iso_2 })) });

const LISTS = {
  stores: [{ default_sales_channel_id: "sc_1" }],
  sales_channels: [{ id: "sc_1" }],
  api_keys: [{ token: "pk_1", sales_channels: [{ id: "sc_1" }] }],
  regions: [region("eur", "de", "at"), region("usd", "us"), region("eur"), region("eur", "fr")],
};

it("ships to the countries of every region in a currency, and asks for them once a minute", async () => {
  const fetch = vi.spyOn(globalThis, "fetch").mockImplementation(async () => Response.json(LISTS));
  onTestFinished(() => fetch.mockRestore());
  const settings = medusaSettings.parse({ type: "medusa", url: "http://127.0.0.1:9000", token: "sk_1" });
  const context = { currency: "EUR", markets: [], locations: [], texts: openTexts(), timeoutMs: 20_000, now: () => 0 };
  const shop = await openMedusaShop(settings, { ...context, collection: () => ({}) });

  expect(await shop.shipsTo("EUR")).toEqual(["DE", "AT", "FR"]);
  fetch.mockClear();
  expect([await shop.shipsTo("USD"), fetch.mock.calls]).toEqual([["US"], []]);
});
