// The `shop.search` block of tillgate.yaml.
import { canonicalTag } from "@tillgate/texts";
import { z } from "zod";
import { reject, Text } from "../setting-values.ts";
import { EmbeddingsSetting, type EmbeddingsSettings } from "./meaning/settings.ts";
import { partsOf } from "./words.ts";

export interface SearchSettings {
  language?: string;
  /** Each group's words and phrases find one another. */
  synonyms?: string[][];
  embeddings?: EmbeddingsSettings;
}

/** Words in a query that one synonym, size or joined word may stand for. */
export const LONGEST_PHRASE = 4;

const EXAMPLE = "such as [sofa, couch, settee]";

const Synonym = Text.superRefine((text, context) => {
  const count = text.split(/\s+/).length;
  if (partsOf(text).length === 0) reject(context, `"${text}" has no word.`);
  else if (text.includes(",")) reject(context, `"${text}" has a comma. Write each group as a list, ${EXAMPLE}.`);
  else if (count > LONGEST_PHRASE) reject(context, `"${text}" has more than ${LONGEST_PHRASE} words.`);
});

export const SearchSetting: z.ZodType<SearchSettings> = z.strictObject({
  language: Text.refine(
    (tag) => /^[a-z]{2}(-|$)/.test(canonicalTag(tag) ?? ""),
    "must be a language tag, such as de or pt-BR.",
  )
    .optional()
    .describe(
      "The language of the product file, for [endings, filler and compounds](catalog.md#search). By default `business.language`.",
    ),
  synonyms: z
    .array(z.array(Synonym, `must be a list, ${EXAMPLE}.`).min(2, `needs at least two entries, ${EXAMPLE}.`))
    .optional()
    .describe("Groups of words or phrases that find one another, such as `[sofa, couch]`."),
  embeddings: EmbeddingsSetting.optional().describe("The model for [search by meaning](catalog.md#search-by-meaning)."),
});
