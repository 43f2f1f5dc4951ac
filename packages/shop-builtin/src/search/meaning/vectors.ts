// Vectors at one byte for each dimension, and the search for the nearest of them.
import { setImmediate as yieldTurn } from "node:timers/promises";

export interface Vector {
  values: Int8Array;
  norm: number;
}

/** Enough for filters to choose from. */
const MOST_NEAR = 1000;
/** So that a good match does not bring all the passable ones with it. */
const NEAR_THE_BEST = 0.15;
/** A few milliseconds' work. */
const DIMENSIONS_AT_ONCE = 2_000_000;

function dot(a: Int8Array, b: Int8Array): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum = (sum + (a[index] as number) * (b[index] as number)) | 0;
  return sum;
}

export const vectorOf = (values: Int8Array): Vector => ({ values, norm: Math.sqrt(dot(values, values)) });

/** A cosine does not depend on length, so the scale need not be kept. */
export function quantized(floats: readonly number[]): Vector {
  const largest = floats.reduce((most, each) => Math.max(most, Math.abs(each)), 0);
  return vectorOf(Int8Array.from(floats, (each) => Math.round((each / largest) * 127)));
}

export interface Near {
  /** Among the vectors that were searched. */
  place: number;
  similarity: number;
}

/** The best first. */
export async function nearestTo(
  query: Vector,
  vectors: readonly (Vector | undefined)[],
  minSimilarity: number,
): Promise<Near[]> {
  const near: Near[] = [];
  const atOnce = Math.ceil(DIMENSIONS_AT_ONCE / query.values.length);
  for (let place = 0; place < vectors.length; place++) {
    if (place % atOnce === atOnce - 1) await yieldTurn();
    const vector = vectors[place];
    if (vector?.values.length !== query.values.length) continue;
    const similarity = dot(query.values, vector.values) / (query.norm * vector.norm);
    if (similarity >= minSimilarity) near.push({ place, similarity });
  }
  near.sort((a, b) => b.similarity - a.similarity);
  const bar = (near[0]?.similarity ?? 0) - NEAR_THE_BEST;
  return near.slice(0, MOST_NEAR).filter(({ similarity }) => similarity >= bar);
}
