import { expect, it } from "vitest";
import { keptItemId, keptQuery } from "./impersonal.ts";

it.each([
  "jane@example.com",
  "jane＠example．com",
  "jane at example.com",
  "jane (at) example",
  "+1 (831) 555-0142",
  "０９０－１２３４－５６７８",
  "٠٥٠١٢٣٤٥٦٧",
  "4242-4242-4242-4242",
  "de89 3704 0044 0532 0130 00",
  "lamp to 12 Harbor Rd",
  "Hauptstraße 4",
  "8 rue Cler",
  "SW1A 1AA",
  "千代田区千代田1-1",
  "https://shop.example/order/secret",
  "a present for my daughter who is turning nine",
])("keeps nothing of the search %s", (query) => expect(keptQuery(query)).toBeUndefined());

it.each([
  ["  Cast-iron\tKETTLE ", "cast-iron kettle"],
  ["size 10 boots", "size 10 boots"],
  ["2027 calendar", "2027 calendar"],
  ["road bike", "road bike"],
  ["ｷｭｳｽ", "キュウス"],
  ["ket\u202etle\u0000", "kettle"],
])("keeps the search %j as %s", (query, kept) => expect(keptQuery(query)).toBe(kept));

it.each([
  ["mug-12", "mug-12"],
  ["gid://shopify/ProductVariant/44123456789012", "gid://shopify/ProductVariant/…9012"],
  ["831-555-0142", "…0142"],
  ["jane@example.com", undefined],
  ["12 Harbor Road", undefined],
  ["x".repeat(81), undefined],
])("keeps the unknown id %s as %s", (id, kept) => expect(keptItemId(id)).toBe(kept));
