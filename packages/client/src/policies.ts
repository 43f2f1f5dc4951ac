// Which of an answer's policies govern a product or a line, and what must be shown beside it.
import type { Message, Policy, PolicyMembers } from "@tillgate/protocol";
import { type Selected, select } from "./json-path.ts";

export interface GoverningPolicy {
  type: string;
  /** Absent if the business has published several that fit equally well, or a target that cannot be evaluated. */
  policy?: Policy;
}

type Place = Selected["place"];

const isPrefix = (outer: Place, inner: Place): boolean => outer.every((step, index) => inner[index] === step);

function placeOf(answer: object, path: string): Place {
  const selection = select(answer, path);
  const [node] = selection?.isSingular ? selection.nodes : [];
  if (!node) throw new TypeError(`${path} does not name one member of this answer.`);
  return node.place;
}

/** Depth first, and then a target that names one node over one that matches a set. Below zero if it covers nothing. */
function scoreOf(answer: object, { applies_to = ["$"] }: Policy, place: Place): number {
  const scores = applies_to.flatMap((target) => {
    const selection = select(answer, target);
    if (!selection) return Number.NaN;
    const covering = selection.nodes.filter((node) => isPrefix(node.place, place));
    return covering.map((node) => node.place.length * 2 + Number(selection.isSingular));
  });
  return scores.reduce((a, b) => Math.max(a, b), -1);
}

/** One entry for each type that covers the node at `path`, such as `$.line_items[0]`. */
export function policiesAt(answer: PolicyMembers, path: string): GoverningPolicy[] {
  const place = placeOf(answer, path);
  const scored = (answer.policies ?? []).map((policy) => ({ policy, score: scoreOf(answer, policy, place) }));
  return [...new Set(scored.map(({ policy }) => policy.type))].flatMap((type): GoverningPolicy | [] => {
    const rivals = scored.filter(({ policy }) => policy.type === type);
    const best = rivals.reduce((most, { score }) => Math.max(most, score), -1);
    if (best < 0) return [];
    const [first, second] = rivals.filter(({ score }) => score === best);
    return first && !second ? { type, policy: first.policy } : { type };
  });
}

/**
 * The disclosures to show beside the node at `path`: its own, and those of what holds it or is in it. One whose own path cannot be
 * placed is included, since none may be hidden.
 */
export function disclosuresAt(answer: PolicyMembers, path: string): Message[] {
  const place = placeOf(answer, path);
  return (answer.messages ?? []).filter(({ presentation, path: about = "$" }) => {
    if (presentation !== "disclosure") return false;
    const nodes = select(answer, about)?.nodes ?? [];
    return nodes.length === 0 || nodes.some((node) => isPrefix(node.place, place) || isPrefix(place, node.place));
  });
}
