// Ranks passages for a question, from the bases given and no others.
import type { KnowledgeBase, Passage } from "./base.ts";
import { hasExpectedAnswer, questionTerms, synonymsOf, termsOf } from "./words.ts";

export interface Ranked {
  passage: Passage;
  /** Whether it has enough of the question to be shown as the answer. */
  isAnswer: boolean;
}

interface Hit {
  weight: number;
  isInTitle: boolean;
  /** BM25 within its base. */
  density: number;
}

const MAX_QUESTION_LENGTH = 2000;
const MAX_TERMS = 24;
const FIELD_WEIGHTS: Record<string, number> = { heading: 1.5, topic: 1, text: 1 };
const SYNONYM_WEIGHT = 0.7;
const HEADING_BOOST = 1.2;
const HINT_WEIGHT = 0.3;
const EXPECTED_ANSWER_BOOST = 1.4;

function hitsOf(bases: readonly KnowledgeBase[], term: string): Map<Passage, Hit> {
  const hits = new Map<Passage, Hit>();
  for (const word of [term, ...synonymsOf(term)]) {
    for (const { index, passages } of bases) {
      // In the order of the page, which settles a tie.
      for (const { id, match, score } of index.search(word).sort((a, b) => a.id - b.id)) {
        const passage = passages[id] as Passage;
        const matched = Object.values(match).flat();
        // Under "Shipping", the heading "Free shipping" is no more about shipping than its neighbours are.
        const isTopic = matched.includes("topic");
        const fields = matched.filter((field) => !isTopic || field !== "heading");
        const presence = Math.sqrt(fields.reduce((sum, field) => sum + (FIELD_WEIGHTS[field] ?? 0) ** 2, 0));
        const weight = presence * (word === term ? 1 : SYNONYM_WEIGHT);
        if (weight <= (hits.get(passage)?.weight ?? 0)) continue;
        hits.set(passage, {
          weight,
          isInTitle: fields.some((field) => field !== "text"),
          density: isTopic ? 0 : score,
        });
      }
    }
  }
  return hits;
}

/** BM25 scores of separate indexes do not compare, so rarity is counted here, and BM25 only breaks ties. */
export function rank(bases: readonly KnowledgeBase[], question: string): Ranked[] {
  const asked = question.slice(0, MAX_QUESTION_LENGTH);
  const { subjects, hints, isVague } = questionTerms(asked);
  const terms = subjects.slice(0, MAX_TERMS);
  const total = bases.reduce((sum, { passages }) => sum + passages.length, 0);
  const tallies = new Map<Passage, { score: number; density: number; found: number; isInTitle: boolean }>();
  for (const term of terms) {
    const hits = hitsOf(bases, term);
    const rarity = Math.log(1 + total / hits.size);
    for (const [passage, hit] of hits) {
      const tally = tallies.get(passage) ?? { score: 0, density: 0, found: 0, isInTitle: false };
      tally.score += rarity * hit.weight;
      tally.density += hit.density;
      tally.found += 1;
      tally.isInTitle ||= hit.isInTitle;
      tallies.set(passage, tally);
    }
  }
  for (const hint of hints) {
    const hits = hitsOf(bases, hint);
    const weight = Math.log(1 + total / hits.size) * HINT_WEIGHT;
    for (const [passage, hit] of hits) {
      const tally = tallies.get(passage);
      if (tally) tally.score += weight * hit.weight;
    }
  }
  const said = new Set([...terms, ...hints].flatMap((term) => [term, ...synonymsOf(term)]));
  return [...tallies]
    .map(([passage, { score, density, found, isInTitle }]) => {
      const share = found / terms.length;
      const heading = isInTitle ? termsOf(passage.title.split(" > ").at(-1) ?? "") : [];
      const isHeadingAsked = heading.length > 0 && heading.every((term) => said.has(term));
      // A word in a title says what the passage is about. One in its text may be chance.
      const hasEnough = share >= 0.7 || (isInTitle && found > 1 && share >= 0.4);
      const isAnswer = (isHeadingAsked && share >= 0.5) || (hasEnough && !isVague);
      const boost =
        (hasExpectedAnswer(asked, passage.text) ? EXPECTED_ANSWER_BOOST : 1) *
        (isHeadingAsked && heading.some((term) => terms.includes(term)) ? HEADING_BOOST : 1);
      return { passage, isAnswer, score: score * share * boost, density };
    })
    .sort((a, b) => b.score - a.score || b.density - a.density);
}

/** Nothing, rather than a poor match. */
export function bestPassage(bases: readonly KnowledgeBase[], question: string): Passage | undefined {
  return rank(bases, question).find(({ isAnswer }) => isAnswer)?.passage;
}
