// Lost sales. An attempt waits in one note, where a repeat replaces it, and is added to its day's counts once it can no
// longer be bought. Only the store's checkout says whether it was, since no call need tell of that.
import type { LostCause } from "@tillgate/admin-api";
import type { CallReport } from "../../../kernel/insight/report.ts";
import { retryingConflicts, successor } from "../../../kernel/revisions.ts";
import type { Note, Proof } from "../../../ports/records/record.ts";
import type { Store } from "../../../ports/store.ts";
import { DailyNotes, KEPT_DAYS, startOfDay } from "../daily-notes.ts";
import { Rows } from "../rows.ts";
import { type Attempt, attemptIn, heldAgainst, RETRIES_MS } from "./attempts.ts";
import { LOSSES_A_DAY, type LossRow, viewCauses } from "./losses.ts";

const NOTE = "insight:attempts";
const DAYS = "insight:lost-sales";
/** In memory, and again in the note. Beyond it an attempt is counted early, so strangers crowd out only each other. */
const WAITING: Record<Proof, number> = { none: 200, signed: 300, registered: 500 };
/** Few enough to leave the database's connections to calls. */
const READ_AT_ONCE = 4;
/** Without a new attempt, the note is looked at only this often. */
const SETTLE_PAUSE_MS = 3_600_000;
/** A repeat may still be in another replica's memory for this long. */
const LATE_MS = 60_000;

/** In memory, an attempt replaces only what is surely the same. A checkout that is only named may be another's. */
function placeOf({ key, checkout, loss }: Attempt): string {
  if (checkout === "known") return key;
  return `${key} ${checkout ? loss.platform : Math.floor(loss.at / LATE_MS)}`;
}

/** An agent may start a new checkout for each try. Of such, the first stands for those that soon follow it. */
function withoutNewTries(oldestFirst: readonly Attempt[]): Attempt[] {
  const firstAt = new Map<string, number>();
  return oldestFirst.filter(({ likeness, loss }) => {
    if (!likeness) return true;
    if (loss.at < (firstAt.get(likeness) ?? -Infinity) + RETRIES_MS) return false;
    firstAt.set(likeness, loss.at);
    return true;
  });
}

/** The latest of each key, the latest first. One that came after the other had settled is an attempt of its own. */
function withoutRepeats(attempts: readonly Attempt[]): Attempt[] {
  const latest = new Map<string, Attempt>();
  const settled: Attempt[] = [];
  for (const attempt of withoutNewTries(attempts.toSorted((a, b) => a.loss.at - b.loss.at))) {
    const earlier = latest.get(attempt.key);
    const isRepeat = earlier && (attempt.checkout || attempt.loss.at < earlier.settlesAt);
    if (earlier && !isRepeat) settled.push(earlier);
    latest.set(attempt.key, isRepeat ? { ...attempt, settlesAt: earlier.settlesAt } : attempt);
  }
  return [...settled, ...latest.values()].sort((a, b) => b.loss.at - a.loss.at);
}

export class LostSales {
  readonly #store: Store;
  readonly #days: DailyNotes<LossRow[], Rows<LossRow>>;
  readonly #unwritten: Record<Proof, Map<string, Attempt>> = {
    none: new Map(),
    signed: new Map(),
    registered: new Map(),
  };
  #settledAt = 0;

  constructor(store: Store) {
    this.#store = store;
    const empty = (): Rows<LossRow> => new Rows(LOSSES_A_DAY);
    this.#days = new DailyNotes(store, { prefix: DAYS, group: DAYS, keptDays: KEPT_DAYS, empty });
  }

  count(report: CallReport, at: number): void {
    const attempt = attemptIn(report, at);
    if (attempt) this.#keep(attempt);
  }

  #keep(attempt: Attempt): void {
    const { checkout, loss } = attempt;
    const unwritten = this.#unwritten[loss.proof];
    const place = placeOf(attempt);
    const earlier = unwritten.get(place);
    if (!earlier && unwritten.size >= WAITING[loss.proof]) {
      if (checkout !== "named") this.#days.dayOf(loss.at).count(loss);
    } else if (!earlier || loss.at >= earlier.loss.at) {
      attempt.settlesAt = earlier?.settlesAt ?? attempt.settlesAt;
      unwritten.set(place, attempt);
    }
  }

  #allUnwritten(): Attempt[] {
    return Object.values(this.#unwritten).flatMap((attempts) => [...attempts.values()]);
  }

  async #note(): Promise<Note<Attempt[]> | undefined> {
    return (await this.#store.get("notes", NOTE)) as Note<Attempt[]> | undefined;
  }

  /** Those that have not been bought, and the keys of those that are being paid at this moment. */
  async #unbought(attempts: readonly Attempt[]): Promise<{ unbought: Attempt[]; paying: Set<string> }> {
    const paying = new Set<string>();
    const check = async (attempt: Attempt): Promise<Attempt[]> => {
      const checkout = attempt.checkout && (await this.#store.get("checkouts", attempt.key));
      if (checkout?.phase === "completing") paying.add(attempt.key);
      const held = heldAgainst(attempt, checkout);
      return held ? [held] : [];
    };
    const unbought: Attempt[] = [];
    for (let first = 0; first < attempts.length; first += READ_AT_ONCE)
      unbought.push(...(await Promise.all(attempts.slice(first, first + READ_AT_ONCE).map(check))).flat());
    return { unbought, paying };
  }

  async write(now: number): Promise<void> {
    await this.#days.write();
    const taken = this.#allUnwritten();
    if (taken.length === 0 && now < this.#settledAt + SETTLE_PAUSE_MS) return;
    for (const attempts of Object.values(this.#unwritten)) attempts.clear();
    try {
      const { unbought } = await this.#unbought(taken);
      await retryingConflicts(() => this.#addToNote(unbought, now));
      this.#settledAt = now;
    } catch (error) {
      for (const attempt of taken) this.#keep(attempt);
      throw error;
    }
  }

  /** What leaves the note is added to its day in the same commit, so it is counted once among all replicas. */
  async #addToNote(added: readonly Attempt[], now: number): Promise<void> {
    const note = await this.#note();
    const room = { ...WAITING };
    const all = withoutRepeats([...(note?.value ?? []), ...added]);
    const waiting = new Set(all.filter(({ settlesAt, loss }) => settlesAt + LATE_MS > now && room[loss.proof]-- > 0));
    if (added.length === 0 && waiting.size === all.length) return;

    const { unbought, paying } = await this.#unbought(all.filter((attempt) => !waiting.has(attempt)));
    const lost = unbought.filter(({ key }) => !paying.has(key)).map(({ loss }) => loss);
    const days = [...new Set(lost.map(({ at }) => startOfDay(at)))].map((start) =>
      this.#days.adding(
        start,
        lost.filter(({ at }) => startOfDay(at) === start),
      ),
    );
    const record = { ...successor(NOTE, note, now), value: [...waiting] };
    await this.#store.commit([{ kind: "notes", record }, ...(await Promise.all(days))]);
  }

  async since(firstDay: string, now: number): Promise<LostCause[]> {
    // The days come first. An attempt that another replica settles meanwhile is then missed once, and never doubled.
    const days = await this.#days.since(firstDay, now);
    const { unbought, paying } = await this.#unbought([
      ...((await this.#note())?.value ?? []),
      ...this.#allUnwritten(),
    ]);
    const first = Date.parse(firstDay);
    const waiting = withoutRepeats(unbought).filter(({ key, loss }) => loss.at >= first && !paying.has(key));
    return viewCauses([...days.flatMap(([, rows]) => rows), ...waiting.map(({ loss }) => loss)]);
  }
}
