// What a model is told of a server's result: text, of a bounded length.
import type { CallToolResult, ContentBlock } from "@modelcontextprotocol/sdk/types.js";

export const MAX_RESULT_LENGTH = 16_000;
const CUT = "… [cut]";

export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  // Half of a surrogate pair is not valid text to a model's endpoint.
  return text.slice(0, length - CUT.length).replace(/[\uD800-\uDBFF]$/, "") + CUT;
}

function binary(kind: string, mimeType: string | undefined, base64: string): string {
  return `[${kind}: ${mimeType ?? "unknown type"}, ${Buffer.byteLength(base64, "base64")} bytes, not shown]`;
}

function describe(block: ContentBlock): string {
  switch (block.type) {
    case "text":
      return block.text;
    case "image":
    case "audio":
      return binary(block.type, block.mimeType, block.data);
    case "resource_link":
      return `[link: ${block.title ?? block.name}] ${block.uri} ${block.description ?? ""}`.trimEnd();
    case "resource": {
      const { resource } = block;
      const body = "text" in resource ? resource.text : binary("file", resource.mimeType, resource.blob);
      return `[resource] ${resource.uri}\n${body}`;
    }
  }
}

export function textOf({ content, structuredContent }: CallToolResult): string {
  const parts = content.map(describe);
  // A server should repeat its structured result as text, so that is needed only where there is none.
  if (structuredContent && !content.some(({ type }) => type === "text")) parts.push(JSON.stringify(structuredContent));
  const text = parts.join("\n").replace(/(data:[\w/+.;=-]{0,100};base64,)[\w+/=-]+/g, "$1[not shown]");
  return text || "The tool returned nothing.";
}
