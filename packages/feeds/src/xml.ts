// Google's elements, with text that stays text.
import { escapeUTF8 } from "entities";

/** XML 1.0 has no way to write these, not even as references. */
const ILLEGAL = /[^\t\n\r\u0020-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

export const legal = (text: string): string => text.replace(ILLEGAL, "");

/** Nothing for a value that is absent or empty. */
export function element(name: string, text: string | undefined): string {
  return text ? `<${name}>${escapeUTF8(legal(text))}</${name}>` : "";
}

export function group(name: string, ...children: string[]): string {
  return `<${name}>${children.join("")}</${name}>`;
}
