// A merchant's policies: as they are set, and as a sale keeps them.

/** One text for every reader, or one for each language tag. */
export type Localized = string | Readonly<Record<string, string>>;

export interface PolicyTerms {
  /** A reverse-domain name. */
  type: string;
  description: Localized;
  url?: Localized;
  /** What the buyer must be shown. `true` stands for the description. */
  disclosure?: true | Localized;
  /** Shown with the disclosure. */
  imageUrl?: string;
}

/** With neither `items` nor `categories`, it is for everything. */
export interface PolicyRule extends PolicyTerms {
  /** Ids of items or of products. */
  items?: readonly string[];
  /** Each a `categoryKey`. Those below it are included. */
  categories?: readonly string[];
}

export interface SalePolicy extends PolicyTerms {
  /** The items of the sale that it governs. Without them, all that no other of its type does. */
  itemIds?: string[];
}
