// The first products of the catalog, for whoever asks what the shop sells.
import type { Catalog, CatalogProduct, Service } from "@tillgate/operations";
import { unitLabel } from "@tillgate/protocol";
import type { Wording } from "@tillgate/texts";

const SHOWN = 12;
const KEPT_MS = 60_000;

/** However many strangers ask, the shop is asked once a minute. While it is down, there are no products to show. */
export function sampleOf({ business, now, log }: Service, catalog?: Catalog): () => Promise<CatalogProduct[]> {
  let kept: { until: number; products: Promise<CatalogProduct[]> } | undefined;

  async function read(): Promise<CatalogProduct[]> {
    try {
      const page = await catalog?.search({ context: { currency: business.currency }, filters: {}, limit: SHOWN });
      return page?.products ?? [];
    } catch (err) {
      log.warn({ err }, "the front page has no products to show");
      return [];
    }
  }

  return () => {
    if (!kept || kept.until <= now()) kept = { until: now() + KEPT_MS, products: read() };
    return kept.products;
  };
}

/** The lowest price that the product can be had for. */
export function offerOf({ variants }: CatalogProduct, currency: string, { say, money }: Wording): string {
  const [cheapest, ...others] = variants.filter(({ available }) => available).sort((a, b) => a.price - b.price);
  if (!cheapest) return say("front.sold_out");
  const price = money(cheapest.price, currency) + (cheapest.unit ? `/${unitLabel(cheapest.unit)}` : "");
  return others.some((other) => other.price > cheapest.price) ? say("front.price_from", { price }) : price;
}
