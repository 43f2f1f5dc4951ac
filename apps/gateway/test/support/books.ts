// Reads the books as a merchant's program would.
import { openTexts } from "@tillgate/texts";
import { parse } from "csv-parse/sync";
import { ADMIN_TOKEN } from "./shop.ts";

export const ALL_DAYS = { from: "2000-01-01", to: "2100-01-01" };

export const requestBook = (shop, book, query = ALL_DAYS) =>
  fetch(`${shop.url}/admin/export/${book}?${new URLSearchParams(query)}`, {
    headers: { authorization: `Bearer ${ADMIN_TOKEN}`, connection: "close" },
  });

export const rowsIn = (text, delimiter = ",") => parse(text, { columns: true, bom: true, delimiter });

export const readBook = async (shop, book, query = ALL_DAYS) =>
  rowsIn(await (await requestBook(shop, book, query)).text());

/** In minor units. */
export const added = (rows, ...columns) =>
  rows.flatMap((row) => columns.map((column) => Number(row[column].replace(".", "")))).reduce((a, b) => a + b, 0);

/** As an author's own store may be: it names no edition of its terms, and has none of today's. */
export const olderStore = (store) => ({ ...store, termsEdition: undefined, ordersWith: async () => [] });

/** Enough of a runtime to list and export the shop's orders through another store. */
export const runtimeOn = (shop, store, timezone = undefined) => ({
  store,
  shop: shop.parts.shop,
  publicUrl: shop.publicUrl,
  now: shop.now,
  texts: openTexts(),
  business: { timezone },
});
