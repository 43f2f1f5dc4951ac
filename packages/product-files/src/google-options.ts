// Options and notices. Each is a group attribute, which a text feed writes as `name:value,name:value`.
import type { FeedRow, Field } from "./google-columns.ts";
import { plainText } from "./html.ts";
import type { ConsumerNotice, VariantOption } from "./product.ts";

const OPTIONS: readonly (readonly [Field, string])[] = [
  ["color", "Color"],
  ["size", "Size"],
  ["material", "Material"],
  ["pattern", "Pattern"],
  ["ageGroup", "Age group"],
  ["gender", "Gender"],
];

export function attributeOptionsIn(row: FeedRow): VariantOption[] {
  return OPTIONS.flatMap(([field, name]) => {
    const value = row.label(field);
    return value === undefined ? [] : { name, value };
  });
}

/** A part with a comma or a colon in it is quoted, or has a backslash before each. */
function unquoted(part: string): string {
  const text = part.trim();
  return /^".*"$/.test(text) ? text.slice(1, -1).replaceAll('""', '"').trim() : text.replace(/\\(?=[:,])/g, "");
}

const PART = String.raw` ?"(?:[^"]|""){0,1000}" ?|(?:\\[:,]|[^:,]){0,1000}`;
const PAIR = new RegExp(`(${PART}):(${PART})(?:,|$)`, "gy");

export function variantOptionsIn(row: FeedRow): VariantOption[] | undefined {
  const { pooled } = row.layout.source;
  return row.optional("options", "Its other attributes are its options", () =>
    row.texts("options").flatMap((text) => {
      const pairs = [...text.matchAll(PAIR)];
      const options = pairs.map(([, name = "", value = ""]) => ({
        name: pooled(unquoted(name)),
        value: pooled(unquoted(value)),
      }));
      const isWhole =
        pairs.map(([pair]) => pair).join("") === text && options.every(({ name, value }) => name && value);
      return isWhole
        ? options
        : row.fail("options", "is not a list of options. Write it like Memory:128 GB,Screen:XL.");
    }),
  );
}

const TYPE = '"?(legal[ _]disclaimer|safety[ _]warning|prop[ _]65|)"? ?:';
const NOTICE = new RegExp(`^(?:${TYPE})?(.*)$`, "i");
const BEFORE_NOTICE = /, ?(?="?(?:legal_disclaimer|safety_warning|prop_65)"? ?:)/i;

/** One of no known type is a legal disclaimer, since it must not be lost. */
export function noticesIn(row: FeedRow): ConsumerNotice[] | undefined {
  const { source, delimiter } = row.layout;
  const texts = row.texts("notices").flatMap((text) => (delimiter === undefined ? text : text.split(BEFORE_NOTICE)));
  const notices = texts.flatMap((text) => {
    const [, name, markup = ""] = NOTICE.exec(text) ?? [];
    const type = (name || "legal_disclaimer").toLowerCase().replace(" ", "_") as ConsumerNotice["type"];
    const message = plainText(unquoted(markup));
    return message ? { type, message: source.pooled(message) } : [];
  });
  return notices.length > 0 ? notices : undefined;
}
