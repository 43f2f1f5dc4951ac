// The merchant's policies in a catalog's answer. It holds all that they go by, so the catalog is asked nothing more.
import type { PolicyMembers, ProductAnswer } from "@tillgate/protocol";
import { type Call, Failure, type Operation } from "../../kernel/module.ts";
import { categoryKeysOf } from "../../ports/catalog.ts";
import type { PolicyRule } from "../../ports/policy.ts";
import { isGeneral, rulesNaming } from "../../sale/policies/matching.ts";
import { type Placed, presentPolicies } from "../../sale/policies/present.ts";

type Answer = PolicyMembers & { product?: ProductAnswer; products?: ProductAnswer[] };

interface Node {
  path: string;
  rules: PolicyRule[];
}

type ProductNode = Node & { variants: Node[] };

function nodeOf(
  all: readonly PolicyRule[],
  { id, categories = [], variants }: ProductAnswer,
  path: string,
): ProductNode {
  const goods = { productId: id, categoryKeys: categoryKeysOf(categories.map(({ value }) => value)) };
  return {
    path,
    rules: rulesNaming(all, goods),
    variants: variants.map((variant, index) => ({
      path: `${path}.variants[${index}]`,
      rules: rulesNaming(all, { ...goods, itemId: variant.id }),
    })),
  };
}

function placedOn(products: readonly ProductNode[], rule: PolicyRule): Placed | [] {
  const governs = ({ rules }: Node): boolean =>
    isGeneral(rule) ? rules.every(({ type }) => type !== rule.type) : rules.includes(rule);
  const variantsOf = ({ variants }: ProductNode): string[] => variants.filter(governs).map(({ path }) => path);
  const isWhole = (product: ProductNode): boolean => governs(product) && product.variants.every(governs);
  // A disclosure on a product would also be shown for a variant that has other terms.
  const governed = products.flatMap((product) => (isWhole(product) ? product.path : variantsOf(product)));
  if (isGeneral(rule)) return { terms: rule, governs: products.every(isWhole) ? undefined : governed };
  const targets = products.flatMap((product) => (governs(product) ? product.path : variantsOf(product)));
  return targets.length > 0 ? { terms: rule, targets, governs: governed } : [];
}

function withPolicies({ runtime: { business, texts }, caller, input }: Call, answer: Answer): Answer {
  const { policies: rules = [] } = business;
  const { product, products = [], messages = [] } = answer;
  const nodes = product
    ? [nodeOf(rules, product, "$.product")]
    : products.map((each, index) => nodeOf(rules, each, `$.products[${index}]`));
  const placed = nodes.length > 0 ? rules.flatMap((rule) => placedOn(nodes, rule)) : [];
  if (placed.length === 0) return answer;
  const { context } = input as { context?: { language?: string } };
  const { language } = texts.in(context?.language, caller.acceptLanguage);
  const { policies, disclosures } = presentPolicies(placed, texts, language);
  return { ...answer, policies, ...(disclosures.length > 0 && { messages: [...messages, ...disclosures] }) };
}

export function statingPolicies(operation: Operation): Operation {
  return {
    ...operation,
    handle(call) {
      const answering = operation.handle(call);
      if (!call.runtime.business.policies?.length) return answering;
      return answering.then((answer) => (answer instanceof Failure ? answer : withPolicies(call, answer as Answer)));
    },
  };
}
