import { formatAmount } from "@tillgate/protocol";
import fc from "fast-check";
import { expect, it } from "vitest";
import { priceLimitIn } from "./limit.ts";

const _ = undefined;

it.each([
  ["USD", "saddle under $40", "saddle", _, 4000],
  ["USD", "Saddle UNDER 40", "Saddle", _, 4000],
  ["USD", "less than 40 dollars", _, _, 4000],
  ["USD", "anything under 40 bucks?", _, _, 4000],
  ["USD", "saddle $20-$50", "saddle", 2000, 5000],
  ["USD", "$20–50 saddle", "saddle", 2000, 5000],
  ["USD", "saddle 20 to 50 USD", "saddle", 2000, 5000],
  ["USD", "saddle from $50 to $20", "saddle", 2000, 5000],
  ["USD", "saddle between 20 and 50", "saddle", 2000, 5000],
  ["USD", "saddle over $20 and under $50", "saddle", 2000, 5000],
  ["USD", "min $20 max $50", _, 2000, 5000],
  ["USD", "saddle<$40", "saddle", _, 4000],
  ["USD", "saddle ($40 or less) in black", "saddle in black", _, 4000],
  ["USD", "saddle $50+", "saddle", 5000, _],
  ["USD", "a saddle, my budget is $50.", "a saddle", _, 5000],
  ["USD", "saddle with a budget of about $1,299.50", "saddle", _, 129950],
  ["USD", "saddle around $50", "saddle", 4000, 6000],
  ["USD", "saddle no more than $40", "saddle", _, 4000],
  ["USD", "saddle, don’t want to spend more than $40", "saddle", _, 4000],
  ["USD", "bike under $1.5k", "bike", _, 150000],
  ["USD", "bike for kids under 200", "bike for kids", _, 20000],
  ["USD", "toys for kids under 5 under $20", "toys for kids under 5", _, 2000],
  ["USD", "under armour size 8-10 under $40", "under armour size 8-10", _, 4000],
  ["USD", "vitamin a under $9", "vitamin a", _, 900],
  ["USD", "Air Max 90 $100 or less", "Air Max 90", _, 10000],
  ["USD", "tire under $40 700 x 25", "tire 700 x 25", _, 4000],
  ["EUR", "Sattel ab 20 bis 50 Euro", "Sattel", 2000, 5000],
  ["CAD", "saddle under $40", "saddle", _, 4000],
  ["GBP", "over £100", _, 10000, _],
  ["GBP", "tea under 5 pounds", "tea", _, 500],
  ["EUR", "between 20 and 50 euros", _, 2000, 5000],
  ["EUR", "max 30€", _, _, 3000],
  ["EUR", "Sattel unter 39,99 €", "Sattel", _, 3999],
  ["EUR", "Sattel für max. 39,- €", "Sattel", _, 3900],
  ["EUR", "bis 1.000 Euro", _, _, 100000],
  ["EUR", "Sattel von 20 bis 50 Euro", "Sattel", 2000, 5000],
  ["EUR", "iPhone 15 bis 500 Euro", "iPhone 15", _, 50000],
  ["EUR", "Schuhe Größe 42 bis 100 Euro", "Schuhe Größe 42", _, 10000],
  ["EUR", "Puzzle ab 3 Jahren nicht über 20 EUR", "Puzzle ab 3 Jahren", _, 2000],
  ["EUR", "selle à moins de 30 €", "selle", _, 3000],
  ["EUR", "vélo jusqu’à 1 500,50 €", "vélo", _, 150050],
  ["EUR", "PS 5 500€ max", "PS 5", _, 50000],
  ["EUR", "sillín por menos de 20 euros", "sillín", _, 2000],
  ["EUR", "sella tra i 20 e i 50 euro", "sella", 2000, 5000],
  ["EUR", "sella sotto i 40 euro", "sella", _, 4000],
  ["EUR", "zadel onder de € 40", "zadel", _, 4000],
  ["BRL", "selim até R$ 1.200,00", "selim", _, 120000],
  ["BRL", "selim no máximo 2 mil reais", "selim", _, 200000],
  ["CHF", "Sattel bis Fr. 1'200.50", "Sattel", _, 120050],
  ["SEK", "sadel under 400 kr", "sadel", _, 40000],
  ["INR", "bike under ₹1,00,000", "bike", _, 10000000],
  ["KWD", "saddle under KWD 1.250", "saddle", _, 1250],
  ["JPY", "5000円以下", _, _, 5000],
  ["JPY", "５，０００円以下ののれん", "のれん", _, 5000],
  ["JPY", "サドル1万円まで", "サドル", _, 10000],
  ["JPY", "予算は1万5千円でサドル", "サドル", _, 15000],
  ["JPY", "1.5万円以上", _, 15000, _],
  ["JPY", "3000円から5000円までの茶碗", "茶碗", 3000, 5000],
  ["JPY", "3000〜5000円", _, 3000, 5000],
])("in %s, reads %j", (currency, text, query, min, max) => {
  expect(priceLimitIn(text, currency)).toEqual({ query, price: { min, max }, hasForeign: false });
});

it.each([
  ...["up to 20 kg", "ab 3 Jahren", "ab 3", "kids under 5", "gifts for women over 50", "iPhone 15 Pro Max 256"],
  ...["gift card $25", "under armour", "size 8-10", "size between 8 and 10", "over 50 pieces", "under 5 pounds"],
  ...["tv under 40 in", "under 40mm", 'under 40"', "over 50%", "tv over 4k", "Air Max $100", "UNDER-40", "XR20-50"],
  ...["weight under 5", "under 1/2", "under 5 cup", "moins de 3 livres", "5kg以下", "under $1.2.3", "under $0.001"],
  ...["under $99999999999999999999", "not between $20 and $50", "20 - 50", "under $40x", "under .5"],
])("leaves %j as words", (text) => {
  expect(priceLimitIn(text, "USD")).toBeUndefined();
});

it.each([
  ["saddle under €40", "USD", "USD"],
  ["saddle under 40 euros", "USD", "USD"],
  ["saddle under 40 NOK", "USD", "USD"],
  ["saddle under ₩40000", "USD", "USD"],
  ["saddle under 5 British pounds", "USD", "USD"],
  ["saddle under US$40", "CAD", "CAD"],
  ["saddle under $40 USD", "CAD", "CAD"],
  ["saddle around $39.99", "JPY", "JPY"],
  ["saddle under $40", "USD", "CAD"],
  ["saddle under 40", "USD", "EUR"],
  ["saddle under 40", "USD", "NONSENSE"],
])("does not convert %j in a market of %s for a caller in %s", (text, market, asked) => {
  expect(priceLimitIn(text, market, asked)).toEqual({ query: "saddle", hasForeign: true });
});

it("reads back any amount that Intl writes", () => {
  const markets = fc.constantFrom("USD", "EUR", "JPY", "CHF", "BRL", "GBP", "PLN");
  const locales = fc.constantFrom("en", "en-IN", "de", "de-CH", "fr", "es", "it", "nl", "pt", "ja");
  const holds = (amount, currency, locale) => {
    const text = `saddle under ${formatAmount(amount, currency, locale)}`;
    expect(priceLimitIn(text, currency), text).toMatchObject({ query: "saddle", price: { max: amount } });
  };
  fc.assert(fc.property(fc.nat(999_999_999), markets, locales, holds), { seed: 1, numRuns: 300 });
});

it("gives whole amounts for any mix of its words", () => {
  const word = fc.constantFrom(..."under|not|$|€|40|0|1.5|000|万|円|-|to|max|around|between|and|,|k| | ".split("|"));
  const holds = (words) => {
    for (const end of Object.values(priceLimitIn(words.join(""), "JPY")?.price ?? {}))
      expect(Number.isSafeInteger(end) && end >= 0).toBe(true);
  };
  fc.assert(fc.property(fc.array(word, { maxLength: 12 }), holds), { seed: 1, numRuns: 2000 });
});
