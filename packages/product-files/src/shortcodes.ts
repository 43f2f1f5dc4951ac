// Takes WordPress's shortcodes out of a description. Which ones a site has is unknown, so they are told by their form.

const TAG = /(\[?)\[(\/?)([a-z][\w-]{0,99})((?:[\s/][^[\]]*)?)\](\]?)/gi;
const ATTRIBUTE = /\s[\w-]{1,99} ?= ?(?:["'“”„«″]|&[#\w]{2,6};)|^\s[a-z_-]{1,99}=\S/;

/** Those of WordPress, WooCommerce and the page builders that may stand alone, without an attribute. */
const WELL_KNOWN =
  /^(?:gallery|playlist|products|divider|[a-z]+(?:_[a-z]+)+|(?:vc|et_pb|fusion|av|ux|cs|su|mk|wc|woocommerce|yith)_\w+)$/;

/** What these enclose is a link or code, and not text. */
const NOT_TEXT = /^(?:embed|video|audio|youtube|vimeo|vc_raw_(?:html|js)|fusion_code)$/;

/** Keeps the text that they enclose, and other text in brackets, such as "[2 pack]". */
export function withoutShortcodes(text: string): string {
  if (!text.includes("[")) return text;
  const tags = [...text.matchAll(TAG)];
  const closed = new Set(tags.flatMap(([, , slash, name]) => (slash ? name : [])));
  const parts: string[] = [];
  let end = 0;
  let previous: string | undefined;
  for (const { 0: whole, 1: before, 2: slash, 3: name = "", 4: rest = "", 5: after, index } of tags) {
    if (!closed.has(name) && !ATTRIBUTE.test(rest) && !(WELL_KNOWN.test(name) && /^\s*\/?$/.test(rest))) continue;
    const between = text.slice(end, index);
    const isSource = slash && previous === name && NOT_TEXT.test(name) && !/\S\s+\S/.test(between);
    if (!isSource) parts.push(between);
    // Doubled brackets are how an author shows a shortcode.
    if (before && after) parts.push(whole.slice(1, -1));
    // Tags that touch lay out blocks. A pair by itself may be inside a word.
    else if (between === "" && end > 0 && previous !== name) parts.push(`${before}\n${after}`);
    else parts.push(`${before}${closed.has(name) ? "" : " "}${after}`);
    end = index + whole.length;
    previous = slash ? undefined : name;
  }
  if (end === 0) return text;
  const kept = parts.join("") + text.slice(end);
  return kept.replace(/\s{2,}/g, (gap) => "\n".repeat(Math.min(gap.split("\n", 3).length - 1, 2)) || " ").trim();
}
