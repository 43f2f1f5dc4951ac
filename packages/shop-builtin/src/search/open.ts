// Opens the shop's search, which holds the live generation's index in memory.
import type { CatalogPage, CatalogSearch } from "@tillgate/operations";
import { listProducts } from "../catalog/filters.ts";
import type { View } from "../catalog/products.ts";
import { type Language, openLanguage } from "./language.ts";
import { Lexicon } from "./lexicon.ts";
import type { Nearest } from "./meaning/merge.ts";
import { searchProducts } from "./page.ts";
import { exactlyNamed } from "./ranking.ts";
import type { SearchSettings } from "./settings.ts";
import { loadIndex } from "./stored-index.ts";

export type Search = (view: View, search: CatalogSearch) => Promise<CatalogPage>;

export function openSearch(settings: SearchSettings | undefined, shopLanguage: string, nearest?: Nearest): Search {
  let language: Promise<Language> | undefined;
  let loaded: { generation: number; lexicon: Promise<Lexicon> } | undefined;

  /** Searches that arrive together share one load, and one that fails is tried again. */
  function lexiconOf({ database, generation }: View): Promise<Lexicon> {
    if (loaded?.generation === generation) return loaded.lexicon;
    language ??= openLanguage(settings?.language ?? shopLanguage, settings?.synonyms);
    const parts = Promise.all([loadIndex(database, generation), language]);
    const own = { generation, lexicon: parts.then((both) => new Lexicon(...both)) };
    // A search that began before an import must not push the new index out.
    if (generation > (loaded?.generation ?? 0)) loaded = own;
    own.lexicon.catch(() => {
      if (loaded === own) loaded = undefined;
    });
    return own.lexicon;
  }

  return async (view, asked) => {
    const sent = asked.asSent?.query;
    const isAsSent = sent !== undefined && exactlyNamed((await lexiconOf(view)).index, sent).length > 0;
    const search = isAsSent ? { ...asked, ...asked.asSent } : asked;
    if (search.query === undefined) return listProducts(view, search);
    const page = await searchProducts(view, await lexiconOf(view), search, nearest);
    return isAsSent ? { ...page, reading: { ...page.reading, isAsSent } } : page;
  };
}
