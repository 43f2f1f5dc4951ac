// Hands over the items of an RSS or Atom feed one at a time.
import { SaxesParser, type SaxesTagPlain } from "saxes";
import { ProductFileError } from "./error.ts";
import type { Element, ItemVisitor } from "./google-rows.ts";
import type { Source } from "./source.ts";

const CHUNK_BYTES = 64 * 1024;
const GOOGLE_NAMESPACE = /^https?:\/\/base\.google\.com\/ns\/1\.0/;

/** The group attributes that are read. Each has two parts, in either order. */
const PAIRED = /^(?:g:)?(?:variant_option|consumer_notice)$/;
const FIRST_PART = /(?:name|type)$/;

/** As a text feed writes it. */
const pairText = (parts: readonly string[]): string =>
  parts.map((part) => `"${part.trim().replaceAll('"', '""')}"`).join(":");

/** Where the first tag is, or -1. Feed generators print blank lines before the declaration, which XML forbids. */
function startOfMarkup(bytes: Buffer): number {
  const [, blank] = /^([ \t\r\n]*)<(?:\?xml|!--|!doctype|rss|feed|rdf:)/i.exec(bytes.toString("utf8", 0, 1024)) ?? [];
  return blank?.length ?? -1;
}

export function isXml(bytes: Buffer): boolean {
  return startOfMarkup(bytes) >= 0;
}

/** Atom keeps a link in an attribute, and has links to other things than the item's page. */
function linkOf({ name, attributes: { href = "", rel = "alternate" } }: SaxesTagPlain): string {
  return name === "link" && rel === "alternate" ? href : "";
}

/** The parser expands no entity that a document declares, so a feed cannot make it read or fetch anything. */
export function eachXmlItem(source: Source, visit: ItemVisitor): void {
  const { file, bytes } = source;
  const start = startOfMarkup(bytes);
  const blankLines = bytes.toString("utf8", 0, start).split("\n").length - 1;
  const parser = new SaxesParser();
  const googlePrefixes = new Set<string>();
  let depth = 0;
  let item: { depth: number; line: number; elements: Element[] } | undefined;
  let pair: { parts: string[]; open: number } | undefined;
  let hasItems = false;

  const addText = (text: string): void => {
    const element = item && depth > item.depth ? item.elements.at(-1) : undefined;
    if (pair) pair.parts[pair.open] += text;
    else if (element) element.text += text;
  };
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("opentag", (tag) => {
    depth++;
    for (const [name, value] of Object.entries(tag.attributes)) {
      if (name.startsWith("xmlns:") && GOOGLE_NAMESPACE.test(value)) googlePrefixes.add(name.slice("xmlns:".length));
    }
    if (item === undefined) {
      if (tag.name === "item" || tag.name === "entry") item = { depth, line: parser.line + blankLines, elements: [] };
    } else if (depth === item.depth + 1) {
      // Only an item's own children are its fields: g:shipping and g:installment have prices too.
      const name = tag.name.replace(/^([^:]+):/, (whole, prefix) => (googlePrefixes.has(prefix) ? "g:" : whole));
      item.elements.push({ name, text: linkOf(tag) });
    } else if (depth === item.depth + 2 && PAIRED.test(item.elements.at(-1)?.name ?? "")) {
      pair = { parts: pair?.parts ?? ["", ""], open: FIRST_PART.test(tag.name) ? 0 : 1 };
    } else if (/^(?:p|br|li|div)$/.test(tag.name)) addText("\n");
  });
  parser.on("closetag", () => {
    const element = item?.elements.at(-1);
    if (pair && element && item?.depth === depth - 1) {
      element.text = pairText(pair.parts);
      pair = undefined;
    }
    if (item?.depth === depth--) {
      hasItems ||= item.elements.length > 0;
      visit(item.line, item.elements);
      item = undefined;
    }
  });
  parser.on("error", (cause) => {
    const fault = cause.message.replace(/^\d+:\d+: |\.$/g, "");
    // After a bare & the parser reads on in search of a semicolon, so its own line can be far below.
    const place = { file, line: item?.line ?? parser.line + blankLines };
    const fix = "Check that the file is complete, and write & as &amp; and < as &lt;.";
    throw new ProductFileError(place, `the XML${item ? " of this item" : ""} is broken (${fault}). ${fix}`, { cause });
  });

  const decoder = new TextDecoder();
  for (let offset = start; offset < bytes.length; offset += CHUNK_BYTES) {
    source.advance(offset);
    parser.write(decoder.decode(bytes.subarray(offset, offset + CHUNK_BYTES), { stream: true }));
  }
  parser.close();
  if (!hasItems) {
    const problem = "this XML has no <item> or <entry> with a product. Use a Google Merchant Center feed, RSS or Atom.";
    throw new ProductFileError({ file }, problem);
  }
}
