// One day's counts, in a bounded size however many platforms call.
import type { ActivityRow, FailureRow } from "@tillgate/admin-api";
import type { Proof } from "../../ports/records/record.ts";

export type Step = "searches" | "carts" | "checkouts";
type Counts = Record<Step, number>;
type Reason = Omit<FailureRow, "last_at"> & { at: number };

interface PlatformCounts {
  platform: string;
  /** The allowance that its place came from. */
  proof: Proof;
  transports: Record<string, Counts>;
}

export interface StoredDay {
  platforms: PlatformCounts[];
  reasons: Reason[];
}

export const GUEST = "guest";
const OTHER = "other";
/** Each proof has its own allowance, so strangers cannot use up another's. The settings bound the registered. */
const PLATFORMS_A_DAY: Record<Proof, number> = { none: 20, signed: 50, registered: Number.POSITIVE_INFINITY };
/** Shops and extensions make up their own codes. */
const REASONS_A_DAY = 100;

export class Day {
  readonly #platforms = new Map<string, PlatformCounts>();
  readonly #placesTaken: Record<Proof, number> = { none: 0, signed: 0, registered: 0 };
  readonly #reasons = new Map<string, Reason>();

  /** The counts to add to. */
  countsOf(platform: string, proof: Proof, transport: string): Counts {
    const { transports } = this.#placeOf(platform, proof);
    transports[transport] ??= { searches: 0, carts: 0, checkouts: 0 };
    return transports[transport];
  }

  #placeOf(platform: string, proof: Proof): PlatformCounts {
    let place = this.#platforms.get(platform);
    // A stranger may have named it first, and the place must not then be lost when days are added up.
    if (place?.proof === "none" && proof !== "none" && this.#takePlace(proof)) {
      this.#placesTaken.none--;
      place.proof = proof;
    }
    if (place) return place;
    if (platform !== GUEST && platform !== OTHER && !this.#takePlace(proof)) return this.#placeOf(OTHER, "none");
    place = { platform, proof, transports: {} };
    this.#platforms.set(platform, place);
    return place;
  }

  #takePlace(proof: Proof): boolean {
    if (this.#placesTaken[proof] >= PLATFORMS_A_DAY[proof]) return false;
    this.#placesTaken[proof]++;
    return true;
  }

  addReason(reason: Reason): void {
    const fits = this.#reasons.size < REASONS_A_DAY || this.#reasons.has(`${reason.stage} ${reason.code}`);
    const code = fits ? reason.code : OTHER;
    const key = `${reason.stage} ${code}`;
    const known = this.#reasons.get(key);
    const latest = known && known.at > reason.at ? known : reason;
    this.#reasons.set(key, { ...latest, code, count: reason.count + (known?.count ?? 0) });
  }

  add(other: StoredDay | undefined): this {
    for (const { platform, proof, transports } of other?.platforms ?? []) {
      for (const [transport, { searches, carts, checkouts }] of Object.entries(transports)) {
        const counts = this.countsOf(platform, proof, transport);
        counts.searches += searches;
        counts.carts += carts;
        counts.checkouts += checkouts;
      }
    }
    for (const reason of other?.reasons ?? []) this.addReason(reason);
    return this;
  }

  stored(): StoredDay {
    return { platforms: [...this.#platforms.values()], reasons: [...this.#reasons.values()] };
  }
}

export function activityOf(day: string, { platforms }: StoredDay): ActivityRow[] {
  return platforms.flatMap(({ platform, transports }) =>
    Object.entries(transports).map(([transport, counts]) => ({ day, platform, transport, ...counts })),
  );
}

/** The most frequent first. */
export function failuresOf(days: StoredDay[]): FailureRow[] {
  const total = new Day();
  for (const { reasons } of days) total.add({ platforms: [], reasons });
  return total
    .stored()
    .reasons.sort((a, b) => b.count - a.count || b.at - a.at)
    .map(({ at, ...reason }) => ({ ...reason, last_at: new Date(at).toISOString() }));
}
