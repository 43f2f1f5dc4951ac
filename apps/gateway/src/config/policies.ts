// The `policies:` list of tillgate.yaml, and what is wrong with it for this shop.
import { setTimeout as sleep } from "node:timers/promises";
import { categoryKey, type Localized, type PolicyRule, type Shop } from "@tillgate/operations";
import { Id, RETURN_POLICY, ReverseDomainName, WARRANTY_POLICY } from "@tillgate/protocol";
import { canonicalTag, type Texts } from "@tillgate/texts";
import { z } from "zod";
import { Flag, WebUrl } from "./values.ts";

/** Every cart, checkout and order keeps a copy of those that apply to it. */
const [MOST_POLICIES, LONGEST_TEXT] = [100, 1000];
const IDS_LOOKED_UP = 100;
const LONGEST_LOOKUP_MS = 5000;

const WELL_KNOWN = new Map([
  ["return", RETURN_POLICY],
  ["warranty", WARRANTY_POLICY],
]);

const isType = (name: string): boolean =>
  name.startsWith("dev.ucp.")
    ? [...WELL_KNOWN.values()].includes(name)
    : WELL_KNOWN.has(name) || ReverseDomainName.safeParse(name).success;

const Sentence = z
  .string()
  .trim()
  .min(1, "must not be empty")
  .max(LONGEST_TEXT, `must have at most ${LONGEST_TEXT} characters. Link the whole text with url`);

function localized(text: z.ZodType<string, string>, what: string) {
  return z.union([text, z.record(z.string(), text)], { error: `must be ${what}, or one for each language` });
}

const Entry = z.strictObject({
  type: z
    .string()
    .refine(isType, "must be return, warranty, or a name in your own domain such as com.example.policy.price_match")
    .describe("`return`, `warranty`, or a name in your own domain, such as `com.example.policy.price_match`."),
  description: localized(Sentence, "a text").describe("A summary in plain text, or one for each language."),
  url: localized(WebUrl, "an http or https URL").optional().describe("The whole text, or one for each language."),
  items: z.array(Id).min(1).optional().describe("It is only for these items or products, and for its `categories`."),
  categories: z
    .array(Sentence)
    .min(1)
    .optional()
    .describe("It is only for these categories and those below them, and for its `items`."),
  disclosure: z
    .union([Flag, localized(Sentence, "a text")], { error: "must be true, a text, or one for each language" })
    .optional()
    .describe("What the buyer must be shown beside the item. `true` shows the description."),
  image: WebUrl.optional().describe("A symbol or a label that is shown with the disclosure."),
});

function ruleOf({ type, categories, disclosure, image, ...rest }: z.output<typeof Entry>): PolicyRule {
  return {
    ...rest,
    type: WELL_KNOWN.get(type) ?? type,
    categories: categories?.map(categoryKey),
    disclosure: disclosure || undefined,
    imageUrl: image,
  };
}

export const Policies = z
  .array(Entry)
  .max(MOST_POLICIES)
  .transform((entries) => (entries.length > 0 ? entries.map(ruleOf) : undefined))
  .optional()
  .describe("[Return terms, warranties and notices](policies.md), for everything or for some items.");

interface Settings {
  policies?: PolicyRule[];
  error(path: PropertyKey[], problem: string): Error;
}

function flawInLanguages(text: true | Localized | undefined, texts: Texts): string | undefined {
  if (typeof text !== "object") return undefined;
  const tags = Object.keys(text);
  const stray = tags.find((tag) => canonicalTag(tag) !== tag || !texts.match(tag));
  if (stray !== undefined) return `"${stray}" is not a language that the shop has texts in, written as de or pt-BR`;
  const [own] = texts.in().language.split("-");
  return tags.some((tag) => tag.split("-")[0] === own) ? undefined : `needs the shop's own language, ${own}`;
}

function targetsOf({ items, categories }: PolicyRule): string[] {
  const named = [...(items ?? []).map((id) => `"${id}"`), ...(categories ?? []).map((key) => `the category "${key}"`)];
  return named.length > 0 ? named : ["everything"];
}

/** Throws for what cannot work, and returns warnings. */
export async function checkPolicies({ policies = [], error }: Settings, texts: Texts, shop: Shop): Promise<string[]> {
  const taken = new Set<string>();
  for (const [index, rule] of policies.entries()) {
    for (const key of ["description", "url", "disclosure"] as const) {
      const flaw = flawInLanguages(rule[key], texts);
      if (flaw) throw error(["policies", index, key], flaw);
    }
    if (rule.imageUrl && !rule.disclosure) throw error(["policies", index, "image"], "needs a disclosure");
    if (rule.categories && !shop.catalog)
      throw error(["policies", index, "categories"], "needs a shop with a catalog. List the items instead");
    for (const target of new Set(targetsOf(rule))) {
      if (taken.has(rule.type + target))
        throw error(["policies", index], `an earlier policy of this type is for ${target} too. Make them one`);
      taken.add(rule.type + target);
    }
  }
  // A shop that is down or slow is no mistake in the settings.
  return Promise.race([unknownTargets(policies, shop).catch(() => []), sleep(LONGEST_LOOKUP_MS, [], { ref: false })]);
}

/** A misspelt id or category would leave a disclosure out, and nobody would notice. */
async function unknownTargets(policies: readonly PolicyRule[], { catalog }: Shop): Promise<string[]> {
  if (!catalog) return [];
  const ids = [...new Set(policies.flatMap(({ items = [] }) => items))].slice(0, IDS_LOOKED_UP);
  const products = ids.length > 0 ? await catalog.find(ids) : [];
  const known = new Set(products.flatMap(({ id, variants }) => [id, ...variants.map((variant) => variant.id)]));
  const unknown = ids.filter((id) => !known.has(id));
  for (const key of [...new Set(policies.flatMap(({ categories = [] }) => categories))].slice(0, IDS_LOOKED_UP)) {
    const page = await catalog.search({ filters: { categories: [key] }, limit: 1 });
    if (page.products.length === 0) unknown.push(`the category ${key}`);
  }
  return unknown.length > 0 ? [`policies names what the catalog does not have: ${unknown.join(", ")}.`] : [];
}
