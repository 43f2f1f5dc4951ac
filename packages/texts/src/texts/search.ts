// How a search's query was read.
import type { Entries } from "../entry.ts";

export const SEARCH = {
  "search.read": {
    en: "How the query was read: {reading}.",
    de: "Suche so verstanden: {reading}.",
    fr: "Recherche comprise ainsi\u00a0: {reading}.",
    es: "Búsqueda interpretada así: {reading}.",
    ja: "検索の解釈：{reading}。",
  },
  "search.similar": {
    en: "The last {count, plural, one {product is} other {# products are}} only near to the query in meaning.",
    de: "{count, plural, one {Das letzte Produkt passt} other {Die letzten # Produkte passen}} nur sinngemäß zur Suche.",
    fr: "{count, plural, one {Le dernier produit n’est proche} other {Les # derniers produits ne sont proches}} de la recherche que par le sens.",
    es: "{count, plural, one {El último producto solo se acerca} other {Los últimos # productos solo se acercan}} a la búsqueda por su significado.",
    ja: "最後の{count}件は、検索語と意味が近いだけの商品です。",
  },
  "search.price_at_most": {
    en: "price at most {max}",
    de: "Preis höchstens {max}",
    fr: "prix de {max} au plus",
    es: "precio máximo de {max}",
    ja: "価格は{max}以下",
  },
  "search.price_at_least": {
    en: "price at least {min}",
    de: "Preis mindestens {min}",
    fr: "prix d’au moins {min}",
    es: "precio mínimo de {min}",
    ja: "価格は{min}以上",
  },
  "search.price_between": {
    en: "price from {min} to {max}",
    de: "Preis von {min} bis {max}",
    fr: "prix de {min} à {max}",
    es: "precio de {min} a {max}",
    ja: "価格は{min}～{max}",
  },
  "search.word": { en: "“{word}”", de: "„{word}“", fr: "«\u00a0{word}\u00a0»", es: "«{word}»", ja: "「{word}」" },
  "search.word_as": {
    en: "“{sent}” as “{read}”",
    de: "„{sent}“ als „{read}“",
    fr: "«\u00a0{read}\u00a0» pour «\u00a0{sent}\u00a0»",
    es: "«{sent}» como «{read}»",
    ja: "「{sent}」は「{read}」",
  },
  "search.unknown": {
    en: "no product has {words}",
    de: "kein Produkt enthält {words}",
    fr: "aucun produit ne contient {words}",
    es: "ningún producto contiene {words}",
    ja: "{words}を含む商品はなし",
  },
  "search.partial_match": {
    en: "No product has every word of the query. These are the nearest.",
    de: "Kein Produkt enthält alle Wörter der Suche. Diese passen am besten.",
    fr: "Aucun produit ne contient tous les mots de la recherche. Voici les plus proches.",
    es: "Ningún producto contiene todas las palabras de la búsqueda. Estos son los más cercanos.",
    ja: "すべての語を含む商品はありません。近い商品を表示しています。",
  },
  "search.foreign_limit": {
    en: "Prices are in {currency} and are not converted. The query’s price limit was ignored: give it in {currency}.",
    de: "Die Preise sind in {currency} und werden nicht umgerechnet. Die Preisgrenze der Suche wurde ignoriert: Bitte geben Sie sie in {currency} an.",
    fr: "Les prix sont en {currency} et ne sont pas convertis. La limite de prix a été ignorée\u00a0: indiquez-la en {currency}.",
    es: "Los precios están en {currency} y no se convierten. Se ignoró el límite de precio: indíquelo en {currency}.",
    ja: "価格は{currency}建てで、換算されません。価格の条件は適用されませんでした。{currency}で指定してください。",
  },
} satisfies Entries;
