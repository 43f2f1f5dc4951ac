// Item ids, as `shop.item_ids` writes them. No two items can have the same one.

/** Stands between a variation's id and each choice that the variation leaves to the buyer. */
export const CHOICE_MARK = "~";

export interface ItemIds {
  /** `sku` must be its own, and not one that a variation has from its product. */
  of(post: { id: number; sku: string }): string;
  /** The post id or the SKU to look an id up by. It names an item only if `of` then gives the very same id. */
  keyOf(id: string): number | string | undefined;
}

const POST_ID = /^[1-9]\d{0,14}$/;
/** Stands in for a SKU. A bare number could be another item's SKU. */
const STAND_IN = /^post-([1-9]\d{0,14})$/;

/** The store splits a list of SKUs at commas. */
const isUsable = (sku: string): boolean => /^[^,~\p{C}]{1,100}$/u.test(sku) && !STAND_IN.test(sku);

export function itemIds(pattern: string): ItemIds {
  const [prefix = "", kind, suffix = ""] = pattern.split(/\{(id|sku)\}/);
  return {
    of: ({ id, sku }) => `${prefix}${kind === "id" ? id : isUsable(sku) ? sku : `post-${id}`}${suffix}`,
    keyOf(id) {
      const [whole = ""] = id.split(CHOICE_MARK, 1);
      if (!whole.startsWith(prefix) || !whole.endsWith(suffix)) return undefined;
      const core = whole.slice(prefix.length, whole.length - suffix.length);
      const postId = kind === "id" ? POST_ID.exec(core)?.[0] : STAND_IN.exec(core)?.[1];
      if (postId) return Number(postId);
      return kind === "sku" && isUsable(core) ? core : undefined;
    },
  };
}

/** Free text as part of an id. Different texts stay different. */
export function choiceId(text: string): string {
  return text.replace(/[^\p{L}\p{N}.-]/gu, (sign) =>
    sign === " " ? "_" : Buffer.from(sign).toString("hex").replace(/../g, "%$&"),
  );
}
