// What feeds ask of an item and a sale does not: its barcode, part number, condition, category and notices.
import { halfWidth, isRoundedNumber, plainDecimal } from "@tillgate/protocol";
import type { ConsumerNotice, Product, Variant } from "./product.ts";
import type { Row } from "./row.ts";

/** Every table takes these, since an export has room for the merchant's own columns. */
export const FEED_COLUMNS = {
  gtin: ["gtin", "barcode", "ean", "upc", "isbn", "jan"],
  mpn: ["mpn"],
  condition: ["condition"],
  googleCategory: ["google_product_category", "google_category"],
  notices: ["consumer_notice", "consumer_notice(notice_type:notice_message)"],
  url: ["url", "link", "permalink"],
} as const;

type FeedField = keyof typeof FEED_COLUMNS;

/** A file may have several columns for one of these. The first that is filled counts, and every notice. */
export const FEED_FIELDS = Object.keys(FEED_COLUMNS) as FeedField[];

function checkDigitOf(digits: string): number {
  const sum = [...digits].reduce((total, digit, at) => total + Number(digit) * ((digits.length - at) % 2 ? 3 : 1), 0);
  return (10 - (sum % 10)) % 10;
}

function isIsbn10(code: string): boolean {
  if (!/^\d{9}[\dX]$/i.test(code)) return false;
  return [...code].reduce((sum, digit, at) => sum + (/\d/.test(digit) ? Number(digit) : 10) * (10 - at), 0) % 11 === 0;
}

/** The digits of a barcode, if its length and check digit are right. An old ISBN gives its 13-digit form. */
export function gtinOf(text: string): string | undefined {
  const code = text.replace(/^'|[ -]/g, "");
  if (isIsbn10(code)) return `978${code.slice(0, 9)}${checkDigitOf(`978${code.slice(0, 9)}`)}`;
  // A spreadsheet drops the zero with which most UPCs begin.
  const digits = code.length === 11 ? `0${code}` : code;
  if (!/^(?:\d{8}|\d{12,14})$/.test(digits) || Number(digits) === 0) return undefined;
  return checkDigitOf(digits.slice(0, -1)) === Number(digits.at(-1)) ? digits : undefined;
}

export const ROUNDED = "is a long number that a spreadsheet has rounded. Format the column as text and restore it.";

export function gtinIn<Field extends string>(row: Row<Field>, field: Field): string | undefined {
  return row.optional(field, "The item has no GTIN", (text) => {
    if (isRoundedNumber(text)) row.fail(field, ROUNDED);
    const number = plainDecimal(halfWidth(text))?.replace(/\.0+$/, "");
    return gtinOf(number ?? text) ?? row.fail(field, "is not a GTIN: its length or its check digit is wrong.");
  });
}

export function mpnIn<Field extends string>(row: Row<Field>, field: Field): string | undefined {
  return row.optional(field, "The item has no part number", (text) =>
    isRoundedNumber(text) ? row.fail(field, ROUNDED) : text.replace(/^'(?=\d)/, ""),
  );
}

export function conditionIn<Field extends string>(row: Row<Field>, field: Field): Variant["condition"] {
  return row.optional(field, "The item counts as new", () => {
    const word = row.keyword(field);
    if (word === "used" || word === "refurbished") return word;
    return word === "new" ? undefined : row.fail(field, "is not a condition. Write new, used or refurbished.");
  });
}

const NOTICE = /^(?:(legal[ _]disclaimer|safety[ _]warning|prop[ _]65) ?: ?)?(.*)$/is;

/** "prop_65: Contains lead." One that names no type is a legal disclaimer, since it must not be lost. */
export function noticesIn<Field extends string>(row: Row<Field>, field: Field): ConsumerNotice[] | undefined {
  const notices = row.texts(field).flatMap((text) => {
    const [, name = "legal_disclaimer", message] = NOTICE.exec(text) ?? [];
    const type = name.toLowerCase().replace(" ", "_") as ConsumerNotice["type"];
    return message ? { type, message: row.layout.source.pooled(message) } : [];
  });
  return notices.length > 0 ? notices : undefined;
}

/** Each once. What one variant's row says holds for its whole product. */
export function allNotices(ofRows: readonly (ConsumerNotice[] | undefined)[]): ConsumerNotice[] | undefined {
  if (!ofRows.some(Boolean)) return undefined;
  const notices = ofRows.flatMap((ofRow) => ofRow ?? []);
  return [...new Map(notices.map((notice) => [`${notice.type} ${notice.message}`, notice])).values()];
}

export type Identifiers = Pick<Variant, "gtin" | "mpn" | "condition">;

export function identifiersIn(row: Row<string>): Identifiers {
  return { gtin: gtinIn(row, "gtin"), mpn: mpnIn(row, "mpn"), condition: conditionIn(row, "condition") };
}

export function feedDetailsIn(row: Row<string>): Pick<Product, "googleCategory" | "notices"> {
  return { googleCategory: row.label("googleCategory"), notices: noticesIn(row, "notices") };
}
