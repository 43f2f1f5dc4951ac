// What a merchant should hear of a feed.

export interface Finding {
  /** A rejected item is in the feed all the same, so that the service's own report names it too. */
  severity: "rejection" | "warning";
  /** The same words for every item that has it. */
  problem: string;
}

export const rejection = (problem: string): Finding => ({ severity: "rejection", problem });
export const warning = (problem: string): Finding => ({ severity: "warning", problem });

export const NO_LINK = rejection("no link to its page");
export const NO_IMAGE = rejection("no image");
export const NO_PRICE = rejection("a price of 0");
export const NO_DESCRIPTION = warning("No description, so the title stands in");
export const BAD_GTIN = warning("The GTIN has a wrong length or check digit, and is left out");
