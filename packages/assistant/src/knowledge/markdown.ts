// Cuts Markdown into sections of plain text, one for each heading.
import { decodeHTML } from "entities/decode";
import { lexer, type MarkedToken, type Token } from "marked";

export interface Section {
  /** The outermost first. Empty above the first heading. */
  headings: string[];
  anchor?: string;
  /** Its text, in pieces short enough to be an answer. */
  pieces: string[];
}

const MAX_PIECE_LENGTH = 1200;
const UNSEEN_HTML = /<!--[\s\S]*?(?:-->|$)|<(script|style)\b[\s\S]*?(?:<\/\1>|$)/gi;

function textOf(tokens: readonly Token[], separator = ""): string {
  return (tokens as MarkedToken[]).map(plain).filter(Boolean).join(separator);
}

function plain(token: MarkedToken): string {
  switch (token.type) {
    case "code":
    case "codespan":
    case "escape":
      return token.text;
    case "br":
      return "\n";
    case "html":
      return decodeHTML(
        token.text
          .replace(UNSEEN_HTML, "")
          .replace(/<(br|\/p|\/li|\/t[dh])\b[^<>]*>/gi, " ")
          .replace(/<[^<>]*>/g, ""),
      );
    case "blockquote":
      return textOf(token.tokens, "\n");
    case "list":
      return token.items
        .map((item, at) => `${token.ordered ? `${Number(token.start) + at}.` : "-"} ${textOf(item.tokens, "\n")}`)
        .join("\n");
    case "table": {
      // Each cell carries its column's name, so that a row makes sense alone.
      const labels = token.header.map((cell) => textOf(cell.tokens));
      const labelled = (text: string, at: number): string => (labels[at] ? `${labels[at]}: ${text}` : text);
      return token.rows.map((row) => row.map((cell, at) => labelled(textOf(cell.tokens), at)).join("; ")).join("\n");
    }
    default:
      if ("tokens" in token && token.tokens) return textOf(token.tokens);
      return "text" in token ? decodeHTML(token.text).replace(/\s*\n\s*/g, " ") : "";
  }
}

/** Cuts at a paragraph if it can, or else at a line, a sentence or a word. */
function piecesOf(text: string): string[] {
  const pieces: string[] = [];
  let rest = text;
  while (rest.length > MAX_PIECE_LENGTH) {
    const head = rest.slice(0, MAX_PIECE_LENGTH);
    const ends = ["\n\n", "\n", ". ", " "].map((mark) => head.lastIndexOf(mark) + 1);
    const end = ends.find((at) => at > MAX_PIECE_LENGTH / 4) ?? MAX_PIECE_LENGTH;
    pieces.push(rest.slice(0, end).trim());
    rest = rest.slice(end).trimStart();
  }
  return rest === "" ? pieces : [...pieces, rest];
}

export function sectionsOf(markdown: string): Section[] {
  let blocks: string[] = [];
  const sections: (Omit<Section, "pieces"> & { blocks: string[] })[] = [{ headings: [], blocks }];
  const uses = new Map<string, number>();
  let path: { depth: number; text: string }[] = [];
  for (const token of lexer(markdown) as MarkedToken[]) {
    const text = plain(token).trim();
    if (text === "") continue;
    if (token.type !== "heading") {
      blocks.push(text);
      continue;
    }
    const [, heading = text, ownId] = /^(.*) \{#([\w-]+)\}$/.exec(text) ?? [];
    const slug =
      ownId ??
      heading
        .toLowerCase()
        .replace(/[^\p{L}\p{M}\p{N} _-]/gu, "")
        .replaceAll(" ", "-");
    const used = uses.get(slug) ?? 0;
    uses.set(slug, used + 1);
    path = [...path.filter(({ depth }) => depth < token.depth), { depth: token.depth, text: heading }];
    blocks = [];
    sections.push({ headings: path.map((step) => step.text), anchor: used ? `${slug}-${used}` : slug, blocks });
  }
  return sections.map(({ blocks, ...section }) => ({ ...section, pieces: piecesOf(blocks.join("\n\n")) }));
}
