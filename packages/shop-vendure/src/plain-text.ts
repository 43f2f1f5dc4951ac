// The text of what Vendure's rich-text editor writes. It is for reading, and is not safe as HTML.
const ESCAPED: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', "#39": "'", nbsp: " " };

export function plainText(html: string): string | undefined {
  const text = html
    .replace(/<(\/(p|li|h\d|div|td)|br)\b[^<>]*>/gi, " ")
    .replace(/<\/?[a-z][^<>]*>/gi, "")
    .replace(/&(amp|lt|gt|quot|#39|nbsp);/g, (entity, name: string) => ESCAPED[name] ?? entity);
  return text.replace(/\s+/g, " ").trim() || undefined;
}
