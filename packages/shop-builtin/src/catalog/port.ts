// The `Catalog` port on the shop's tables.
import type { Catalog, CatalogPage, CatalogSearch, SaleContext } from "@tillgate/operations";
import { type Database, migrate, orUnavailable } from "@tillgate/store";
import { MIGRATIONS } from "../migrations.ts";
import type { Search } from "../search/open.ts";
import type { ShopDatabase, Tables } from "../tables.ts";
import { ratesAt } from "../tax-table.ts";
import { readTerms, type ShopSetup, type Terms } from "../terms.ts";
import { listProducts } from "./filters.ts";
import { addTax } from "./gross.ts";
import { readLive } from "./live.ts";
import { findProducts, type View } from "./products.ts";

export function builtinCatalog(database: ShopDatabase, now: () => number, terms: Terms, searchIn: Search): Catalog {
  let own: { live: number; currency: string | null } | undefined;

  async function marketOf(context: SaleContext | undefined, generation: number): Promise<string | undefined> {
    if (own?.live !== generation) {
      own = await database.selectFrom("shop_catalog").select(["live", "currency"]).executeTakeFirstOrThrow();
    }
    return context?.currency === own.currency ? undefined : context?.currency;
  }

  const inView = <Result>(context: SaleContext | undefined, read: (view: View) => Promise<Result>): Promise<Result> =>
    orUnavailable(
      readLive(
        database,
        async (generation) => {
          const market = await marketOf(context, generation);
          return read({ database, generation, now: now(), market });
        },
        own?.live,
      ),
    );

  async function pageOf(view: View, search: CatalogSearch): Promise<CatalogPage> {
    const page = await searchIn(view, search);
    page.edition = String(view.generation);
    page.pricesIncludeTax = terms.pricesIncludeTax;
    if (!terms.pricesIncludeTax && search.taxedIn !== undefined) {
      const place = { country: search.taxedIn, regions: [] };
      // A rate of 0 says that nothing is owed. Without any, the prices are merely net.
      page.pricesIncludeTax = ratesAt(terms.tax, place).length > 0;
      if (page.pricesIncludeTax) await addTax(view, page.products, terms.tax, place);
    }
    return page;
  }

  return {
    search: (search) => inView(search.context, (view) => pageOf(view, search)),
    find: (ids, context) => inView(context, (view) => findProducts(view, ids)),
  };
}

/** For a feed, which has no query: the catalog as it stands, whatever has become of its file. Undefined if none has been imported. */
export async function openStandingCatalog(database: Database, setup: ShopSetup): Promise<Catalog | undefined> {
  await migrate(database, "shop", MIGRATIONS);
  const tables = database.withTables<Tables>() as ShopDatabase;
  const { origin } = await tables.selectFrom("shop_catalog").select("origin").executeTakeFirstOrThrow();
  return origin === null ? undefined : builtinCatalog(tables, Date.now, await readTerms(setup), listProducts);
}
