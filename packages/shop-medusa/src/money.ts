// Medusa's amounts, which are major units that it never rounds, as whole minor units.
import { exponentOf } from "@tillgate/protocol";

const FINE_PLACES = 6;
const MINOR = 10n ** BigInt(FINE_PLACES);

/** In millionths of a minor unit: fine enough to round once, and too coarse for a float's noise. */
export function fine(major: number, currency: string): bigint {
  return BigInt(major.toFixed(exponentOf(currency) + FINE_PLACES).replace(".", ""));
}

const fractionOf = (amount: bigint): bigint => ((amount % MINOR) + MINOR) % MINOR;
const floorOf = (amount: bigint): number => Number((amount - fractionOf(amount)) / MINOR);

/** Half up, as Medusa's admin shows it. */
export const rounded = (amount: bigint): number => floorOf(amount + MINOR / 2n);

export const minor = (major: number, currency: string): number => rounded(fine(major, currency));

/**
 * Rounds signed parts so that they add up to `total`, by largest remainder. A part that is whole already stays as it
 * is, so parts that do not belong to this total will not add up to it.
 */
export function roundedTo(total: number, parts: readonly bigint[]): number[] {
  const shares = parts.map((part) => ({ amount: floorOf(part), fraction: Number(fractionOf(part)) }));
  const left = shares.reduce((rest, { amount }) => rest - amount, total);
  const nearest = shares.filter(({ fraction }) => fraction > 0).sort((a, b) => b.fraction - a.fraction);
  for (const share of nearest.slice(0, Math.max(left, 0))) share.amount++;
  return shares.map(({ amount }) => amount);
}
