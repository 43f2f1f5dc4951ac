// Runs the checks of `tillgate check-shop`, with a scratch store so that the gateway's own is not touched.

import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type ShopFixture, shopContract } from "@tillgate/contracts";
import { type Business, currencyFor, type Shop } from "@tillgate/operations";
import { httpShopChecks } from "@tillgate/shop-http";
import { openStore } from "@tillgate/store";
import { openTexts } from "@tillgate/texts";
import { pino } from "pino";
import type { OutsideShopSettings } from "../config/shop.ts";
import { openDatabase } from "../database.ts";
import { openOutsideShop } from "../outside-shop.ts";
import { SetupError } from "../setup-error.ts";
import { explained } from "./causes.ts";
import { adviceFor } from "./check-shop-advice.ts";
import { basketOf, fixtureFor, type Wanted } from "./check-shop-fixture.ts";

const OPENING = "answers, and sells the items at the address";

export interface ShopCheckResult {
  name: string;
  /** Whether it did not fail. */
  ok: boolean;
  /** Why it was not run. */
  skipped?: string;
  problem?: string;
  advice?: string;
}

export interface ShopReport {
  ok: boolean;
  item?: string;
  other_item?: string;
  checks: ShopCheckResult[];
}

/** The gateway would not start, so the cases must not be skipped as if all were well. */
function assertDeclared(shop: Shop, { markets = [], locations = [] }: Business): void {
  const unsold = markets.find(({ currency }) => !shop.currencies?.includes(currency));
  if (unsold) throw new SetupError(`Have the back end declare ${unsold.currency}, or take it out of markets.`);
  if (!shop.offersPickup && locations.some(({ pickup }) => pickup))
    throw new SetupError("Have the back end declare pickup, or take it out of locations.");
}

export async function examineShop(
  settings: OutsideShopSettings,
  business: Business,
  wanted: Wanted,
  onResult: (result: ShopCheckResult) => void,
): Promise<ShopReport> {
  const { currency, markets = [], locations = [] } = business;
  const paidIn = currencyFor(business, wanted.destination);
  const pickupLocation = locations.find(({ pickup, address }) => pickup && currencyFor(business, address) === paidIn);
  const setting = { ...wanted, currency: paidIn, pickupLocation };
  const credentials = settings.type === "woocommerce" ? "shop.key" : "shop.token";
  const lastResort = `Check shop.url and ${credentials}, that the back end is running, and what its own log says.`;
  const checks: ShopCheckResult[] = [];
  function record(result: ShopCheckResult): void {
    checks.push(result);
    onResult(result);
  }
  async function attempt(name: string, advice: string, run: () => Promise<unknown>): Promise<void> {
    const result = await run().then(
      (): ShopCheckResult => ({ name, ok: true }),
      (error: unknown): ShopCheckResult =>
        error instanceof SetupError
          ? { name, ok: false, problem: "There is nothing to test with.", advice: error.message }
          : { name, ok: false, problem: explained(error), advice },
    );
    record(result);
  }

  const folder = await mkdtemp(join(tmpdir(), "tillgate-check-shop-"));
  const database = await openDatabase(folder, {});
  try {
    const { now } = Date;
    const surroundings = {
      currency,
      markets,
      locations,
      texts: openTexts(),
      now,
      store: await openStore(database),
      log: pino({ enabled: false }),
    };
    const wire = settings.type === "http" && httpShopChecks(settings, { currency, now, timeoutMs: settings.timeout });
    let opened: ShopFixture<Shop> | undefined;
    await attempt(OPENING, lastResort, async () => {
      if (wire) await wire.describes();
      const shop = await openOutsideShop(settings, surroundings);
      assertDeclared(shop, business);
      opened = await fixtureFor(shop, setting);
    });
    const fixture = opened;
    if (!fixture) return { ok: false, checks };
    for (const { name, skip, run } of shopContract) {
      const skipped = skip?.(fixture);
      if (skipped) record({ name, ok: true, skipped });
      else await attempt(name, adviceFor(name) ?? lastResort, () => run(fixture));
    }
    for (const { name, advice, run } of wire ? wire.checks : [])
      await attempt(name, advice, () => run(basketOf(fixture.itemId, 1, setting)));
    return { ok: checks.every(({ ok }) => ok), item: fixture.itemId, other_item: fixture.otherItemId, checks };
  } finally {
    await database.destroy();
    await rm(folder, { recursive: true });
  }
}
