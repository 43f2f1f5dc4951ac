import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { BUILTIN } from "./builtin.ts";
import { placeholdersIn } from "./flaws.ts";
import { flawInText, forBuyer, isTextKey, LANGUAGES, openTexts, TEXT_KEYS, textsMissingIn } from "./index.ts";

describe("the built-in texts", () => {
  it.each(LANGUAGES)("are valid in %s, and have the placeholders of English", (language) => {
    // What only selects a wording is grammar, which one language may need and another not.
    const namesIn = (source) =>
      [...new Set(placeholdersIn(source).map(([name]) => name))]
        .filter((name) => !source.includes(`{${name}, select,`))
        .sort();
    for (const key of TEXT_KEYS) {
      const source = BUILTIN[key][language];
      expect([key, flawInText(key, source, language), namesIn(source)]).toEqual([
        key,
        undefined,
        namesIn(BUILTIN[key].en),
      ]);
    }
  });

  it("give no key twice", () => {
    const areas = import.meta.glob("./texts/*.ts", { eager: true });
    const keys = Object.values(areas).flatMap((area) => Object.values(area).flatMap(Object.keys));
    expect(keys.sort()).toEqual([...TEXT_KEYS].sort());
  });
});

describe("a buyer's texts", () => {
  /** Said only to a platform that lacks an extension, or of an operation that a buyer's link does not have. */
  const NEVER_TO_BUYERS = ["fulfillment.required", "units.not_in_checkout"];
  const PLATFORMS_WORDS = {
    en: /\b(ISO|(?<!Tax |\{)ids?|tokens?|mandate|handler|credential|processor|platform|destinations?|line items?|buyer|scale|(send|update|read|complete) (its?|the checkout|this checkout))\b/i,
    de: /\b(ISO|Token|Mandat|Plattform|Käufer|Skala|aktualisier)/i,
    fr: /\b(ISO|jeton|mandat|plateforme|acheteur)\b|à jour/i,
    es: /\b(ISO|token|mandato|plataforma|comprador|escala|actualice)\b/i,
    ja: /国コード|トークン|マンデート|プラットフォーム|購入者|スケール|更新/,
  };
  const MEMBER = /\$\.|[a-z]_[a-z]|\{(capability|scale)\}/;
  const SELECTOR = /\w+ \{/g;

  it.each(LANGUAGES)("have none of a platform's words in %s", (language) => {
    const { source } = openTexts().in(language);
    const { say } = forBuyer({ say: source });
    // The front page also speaks to those who connect a platform, and advice on the next call only to them.
    const read = TEXT_KEYS.filter((key) => !/^(front|next)\./.test(key) && !NEVER_TO_BUYERS.includes(key));
    const isAmiss = (text) => PLATFORMS_WORDS[language].test(text) || MEMBER.test(text.replace(SELECTOR, "{"));
    expect(read.filter((key) => isAmiss(say(key))).map((key) => `${key}: ${say(key)}`)).toEqual([]);
  });

  it("each stand for a platform's, and need no placeholder that it lacks", () => {
    for (const own of TEXT_KEYS.filter((key) => key.startsWith("for_buyer."))) {
      const key = own.slice("for_buyer.".length);
      expect(isTextKey(key) && flawInText(key, BUILTIN[own].en, "en"), own).toBeUndefined();
    }
  });
});

describe("the choice of a language", () => {
  const texts = openTexts("fr");

  it.each([
    ["de", "de"],
    ["DE-ch", "de-CH"],
    [" de_AT ", "de-AT"],
    ["de-Latn-CH-1996-u-nu-arab", "de-CH"],
    ["es-419", "es-419"],
    ["jpn", "ja"],
    ["nl, de;q=0.5, ja;q=0.9", "ja"],
    ["es;q=0.8, de;q=0.8", "es"],
    ["de;q=0, es;Q=0.1", "es"],
    ["*, ja;q=0.2", "ja"],
    ["<script>, ;;, en-, de", "de"],
    ...["*", "de;q=0", "nl", "den", "und", "und-DE", "ja-Latn", "__proto__", "", undefined].map((asked) => [
      asked,
      undefined,
    ]),
  ])("reads %j as %s", (asked, chosen) => {
    expect([texts.match(asked), texts.in(asked).language]).toEqual([chosen, chosen ?? "fr"]);
  });

  it("takes the first preference that is on offer", () => {
    expect(texts.in(undefined, "nl", "ja", "de").say("totals.total")).toBe("合計");
  });

  it("writes amounts as the reader's region does", () => {
    const written = ["de", "de-CH", "ja"].map((language) => texts.in(language).money(119000, "EUR").replace(/\s/, " "));
    expect(written).toEqual(["1.190,00 €", expect.stringMatching(/^(EUR|€) 1['’]190\.00$/), "€1,190.00"]);
  });

  it("gives any header a wording, and the same one for the tag that it chose", () => {
    const range = fc.array(fc.constantFrom("de", "zh", "en", "Hant", "Latn", "TW", "CH", "419", "x", "u", "*"), {
      maxLength: 4,
    });
    const header = fc.array(
      fc.oneof(
        range.map((subtags) => subtags.join("-")),
        fc.string({ unit: "binary" }),
      ),
    );
    const shops = openTexts("de-CH", { "zh-Hant": { "totals.total": "總計" }, zh: { "totals.total": "总计" } });
    const holds = (ranges) => {
      const wording = shops.in(ranges.join(","));
      expect(wording.say("totals.included_tax", { amount: wording.money(5, "JPY") })).toContain("5");
      expect(shops.in(wording.language)).toBe(wording);
    };
    fc.assert(fc.property(header, holds), { seed: 1, numRuns: 300 });
  });

  it("reads only the start of a long header", () => {
    expect([texts.match(`${"nl,".repeat(16)}de`), texts.match(`${"x".repeat(9000)},de`)]).toEqual([
      undefined,
      undefined,
    ]);
  });
});

describe("a merchant's texts", () => {
  const own = {
    en: { "totals.subtotal": "Goods" },
    de: { "totals.shipping": "Porto" },
    "de-CH": { "totals.total": "Total" },
    "pt-BR": { "totals.total": "Valor total" },
    "zh-Hant": { "totals.total": "總計" },
  };
  const wordsIn = ({ say }) => ["totals.total", "totals.shipping", "totals.subtotal"].map((key) => say(key));

  it.each([
    ["de-CH", ["Total", "Porto", "Zwischensumme"]],
    ["de-AT", ["Gesamtsumme", "Porto", "Zwischensumme"]],
    ["de", ["Gesamtsumme", "Porto", "Zwischensumme"]],
    ["pt-PT", ["Valor total", "Shipping", "Goods"]],
    ["zh-TW", ["總計", "Shipping", "Goods"]],
    ["zh-CN, ja;q=0.1", ["合計", "送料", "小計"]],
  ])("fall back from %s on its language, and then on English", (asked, words) => {
    expect(wordsIn(openTexts("en", own).in(asked))).toEqual(words);
  });

  it("are the shop's own variant for a reader who names no region", () => {
    expect(openTexts("de-CH", own).in("de")).toMatchObject({ language: "de-CH" });
  });

  it("lack only what no nearer language has", () => {
    expect([textsMissingIn(own, "de-CH"), textsMissingIn(own, "pt-BR").length]).toEqual([[], TEXT_KEYS.length - 1]);
  });

  it.each([
    ["lines.out_of_stock", "Weg", undefined],
    ["lines.out_of_stock", "<b>{item}</b> isn't here, l’{item}, l''{item}", undefined],
    ["totals.tax_at", "{name} {rate}", undefined],
    ["lines.out_of_stock", "{artikel} is op", "unknown placeholder {artikel}. This text has {item}."],
    ["totals.total", "{a, select, other {{b}}}", "This text has none."],
    ["lines.out_of_stock", "{item is op", "not a valid ICU message"],
    ["lines.out_of_stock", "{item, select, a {b}}", "missing other clause"],
    ["lines.out_of_stock", "Plus d'{item}", "apostrophe before {item}"],
    ["lines.out_of_stock", "{item, date}", "as a date, but it is a text"],
    ["fulfillment.arrives_on", "{earliest}", "as a text, but it is a date"],
    ["totals.tax_at", "{name, select, x {{rate, number, ::currency/E}} other {}}", "not a valid ICU message"],
  ])("are checked: %s as %j", (key, source, flaw) => {
    expect(flawInText(key, source, "nl")).toEqual(flaw && expect.stringContaining(flaw));
  });
});
