// What a platform is told to ask for, in place of an item that is not sold. A buyer never reads these.
import type { Entries } from "../entry.ts";

export const NEXT = {
  "next.on_line": {
    en: "Line {number}: {problem}",
    de: "Position {number}: {problem}",
    fr: "Ligne {number} : {problem}",
    es: "Línea {number}: {problem}",
    ja: "{number}行目：{problem}",
  },
  "next.search": {
    en: "{problem} Search the catalog, and use the id of a variant.",
    de: "{problem} Suchen Sie im Katalog und verwenden Sie die ID einer Variante.",
    fr: "{problem} Cherchez dans le catalogue et utilisez l’identifiant d’une variante.",
    es: "{problem} Busque en el catálogo y use el id de una variante.",
    ja: "{problem}カタログを検索し、バリエーションのIDを指定してください。",
  },
  "next.choose_variant": {
    en: '"{product}" is a product. Use the id of one of its variants: {variants}.{others, plural, =0 {} other { The catalog has # more.}}',
    de: "„{product}“ ist ein Produkt. Verwenden Sie die ID einer seiner Varianten: {variants}.{others, plural, =0 {} other { Der Katalog enthält # weitere.}}",
    fr: "« {product} » est un produit. Utilisez l’identifiant de l’une de ses variantes : {variants}.{others, plural, =0 {} other { Le catalogue en compte # de plus.}}",
    es: "«{product}» es un producto. Use el id de una de sus variantes: {variants}.{others, plural, =0 {} other { El catálogo tiene # más.}}",
    ja: "「{product}」は商品のIDです。次のいずれかのバリエーションのIDを指定してください：{variants}。{others, plural, =0 {} other {カタログにはほかに#件あります。}}",
  },
  "next.sold_out": {
    en: "sold out",
    de: "ausverkauft",
    fr: "épuisé",
    es: "agotado",
    ja: "在庫切れ",
  },
} satisfies Entries;
