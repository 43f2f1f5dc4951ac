// Policies as callers see them, each with the warnings that disclose it.
import type { Message, Policy } from "@tillgate/protocol";
import type { Texts } from "@tillgate/texts";
import type { Localized, PolicyTerms, SalePolicy } from "../../ports/policy.ts";
import type { Quote } from "../../ports/sale.ts";

export interface Placed {
  terms: PolicyTerms;
  /** Absent if it is for the whole answer. */
  targets?: string[];
  /** Where its disclosure goes. Absent if that is for the whole answer. */
  governs?: string[];
}

export interface Presented {
  policies: Policy[];
  disclosures: Message[];
}

const baseOf = (tag: string): string | undefined => tag.split("-")[0];

function inLanguage(text: Localized, languages: readonly string[]): string {
  if (typeof text === "string") return text;
  const tags = Object.keys(text);
  const fitting = languages.flatMap((wanted) => [
    ...tags.filter((tag) => tag === wanted),
    ...tags.filter((tag) => tag === baseOf(wanted)),
    ...tags.filter((tag) => baseOf(tag) === baseOf(wanted)),
  ]);
  return text[fitting[0] ?? tags[0] ?? ""] ?? "";
}

/** In the reader's language, or else in the shop's. */
export function presentPolicies(placed: readonly Placed[], texts: Texts, language: string): Presented {
  const languages = [language, texts.in().language];
  const presented: Presented = { policies: [], disclosures: [] };
  for (const { terms, targets, governs = [undefined] } of placed) {
    const { type, disclosure, imageUrl } = terms;
    const plain = inLanguage(terms.description, languages);
    const url = terms.url && inLanguage(terms.url, languages);
    presented.policies.push({ type, description: { plain }, applies_to: targets, url });
    if (!disclosure) continue;
    const content = disclosure === true ? plain : inLanguage(disclosure, languages);
    const warning: Message = {
      type: "warning",
      code: type,
      content,
      presentation: "disclosure",
      image_url: imageUrl,
      url,
    };
    presented.disclosures.push(...governs.map((path) => ({ ...warning, path })));
  }
  return presented;
}

/** A general disclosure must not stand beside a line that another policy of its type governs. */
export function placedOnLines(policies: readonly SalePolicy[], { lines }: Quote): Placed[] {
  const pathsOf = (isMeant: (itemId: string) => boolean): string[] =>
    lines.flatMap(({ itemId }, index) => (isMeant(itemId) ? `$.line_items[${index}]` : []));
  return policies.flatMap((terms): Placed | [] => {
    const { type, itemIds } = terms;
    if (itemIds) {
      const targets = pathsOf((id) => itemIds.includes(id));
      return targets.length > 0 ? { terms, targets, governs: targets } : [];
    }
    const excepted = policies.flatMap((other) => (other.type === type && other.itemIds) || []);
    const rest = pathsOf((id) => !excepted.includes(id));
    return { terms, governs: rest.length < lines.length ? rest : undefined };
  });
}

/** Gives a cart, a checkout or an order its policies, and returns their disclosures. */
export function addPolicies(
  resource: object,
  { policies, quote }: { policies?: SalePolicy[]; quote: Quote },
  texts: Texts,
  language: string,
): Message[] {
  if (!policies?.length) return [];
  const presented = presentPolicies(placedOnLines(policies, quote), texts, language);
  if (presented.policies.length > 0) Object.assign(resource, { policies: presented.policies });
  return presented.disclosures;
}
