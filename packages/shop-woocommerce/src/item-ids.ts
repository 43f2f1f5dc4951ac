// Item ids, as `shop.item_ids` writes them.

/** Stands between a variation's id and each choice that the variation leaves to the buyer. */
export const CHOICE_MARK = "~";

export interface ItemIds {
  /** `sku` must be its own, and not one that a variation has from its product. */
  of(post: { id: number; sku: string }): string;
  /** What might have this id. Only one that `of` gives the same id for does. */
  candidates(id: string): { ids: number[]; skus: string[] };
}

const isPostId = (text: string): boolean => /^[1-9]\d{0,14}$/.test(text);

export function itemIds(pattern: string): ItemIds {
  const [prefix = "", kind, suffix = ""] = pattern.split(/\{(id|sku)\}/);
  return {
    of: ({ id, sku }) => prefix + ((kind === "sku" && sku) || id) + suffix,
    candidates(id) {
      const wholes = [...new Set([id, id.split(CHOICE_MARK)[0] ?? id])];
      const cores = wholes
        .filter((whole) => whole.startsWith(prefix) && whole.endsWith(suffix))
        .map((whole) => whole.slice(prefix.length, whole.length - suffix.length))
        .filter(Boolean);
      return { ids: cores.filter(isPostId).map(Number), skus: kind === "sku" ? cores : [] };
    },
  };
}
