// What a knowledge base is, once loaded.
import type MiniSearch from "minisearch";
import type { Restriction } from "../access.ts";

export interface Passage {
  base: string;
  /** The file's path within its base. */
  source: string;
  /** The path of headings, such as "Returns > Refunds". */
  title: string;
  /** Plain text. */
  text: string;
  url?: string;
  linkType?: string;
}

export interface IndexedPassage {
  /** Its place in `passages`. */
  id: number;
  heading: string;
  /** The headings above its own, and the file's keywords. */
  topic: string;
  text: string;
}

export interface KnowledgeBase extends Restriction {
  name: string;
  description?: string;
  /** Each file's headings, indented by depth. */
  outline: readonly { source: string; headings: readonly string[] }[];
  passages: readonly Passage[];
  /** Of this base alone, so that no base changes the ranking for a caller who may not see it. */
  index: MiniSearch<IndexedPassage>;
}

export type BaseSettings = Restriction & { description?: string; url?: string };
