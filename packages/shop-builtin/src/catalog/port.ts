// The `Catalog` port on the shop's tables.
import type { Catalog } from "@tillgate/operations";
import { orUnavailable } from "@tillgate/store";
import type { ShopDatabase } from "../tables.ts";
import { readLive } from "./live.ts";
import { findProducts, type View } from "./products.ts";
import { searchProducts } from "./search.ts";

export function builtinCatalog(database: ShopDatabase, now: () => number): Catalog {
  const inView = <Result>(read: (view: View) => Promise<Result>): Promise<Result> =>
    orUnavailable(readLive(database, (generation) => read({ database, generation, now: now() })));

  return {
    search: (search) => inView((view) => searchProducts(view, search)),
    find: (ids) => inView((view) => findProducts(view, ids)),
  };
}
