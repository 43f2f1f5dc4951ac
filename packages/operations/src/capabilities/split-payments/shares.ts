// Shares a total among instruments. No I/O.
import { sum } from "@tillgate/protocol";

export interface Claim {
  /** Absent for an open amount. */
  specified?: number;
  /** Absent for an instrument that can pay any amount, as a card can. */
  balance?: number;
}

/** The next ten multiples of 10, of 100 and so on, the least first. */
function roundAmountsAbove(amount: number): number[] {
  const multiples = [10, 100, 1000, 10_000].flatMap((unit) =>
    Array.from({ length: 10 }, (_, steps) => (Math.floor(amount / unit) + steps + 1) * unit),
  );
  return multiples.sort((one, other) => one - other);
}

/**
 * Specified amounts are set aside first. Open ones then take what they can, in their order. If that leaves the card an
 * amount that it cannot be charged, the last gift cards pay less, so that it gets the next round one that it can.
 * The shares miss the total if the claims cannot meet it.
 */
export function sharesOf(total: number, claims: readonly Claim[], canCharge: (amount: number) => boolean): number[] {
  const card = claims.findIndex(({ specified, balance }) => specified === undefined && balance === undefined);
  const shares = inOrder(total, claims);
  const rest = shares[card] ?? 0;
  if (rest === 0 || canCharge(rest)) return shares;
  const most = total - specifiedIn(claims);
  const specified = [...roundAmountsAbove(rest).filter((amount) => amount < most), most].find(canCharge);
  return specified === undefined ? shares : inOrder(total, claims.with(card, { specified }));
}

const specifiedIn = (claims: readonly Claim[]): number => sum(claims.map(({ specified = 0 }) => specified));

function inOrder(total: number, claims: readonly Claim[]): number[] {
  let open = Math.max(0, total - specifiedIn(claims));
  return claims.map(({ specified, balance = open }) => {
    if (specified !== undefined) return specified;
    const share = Math.min(balance, open);
    open -= share;
    return share;
  });
}
