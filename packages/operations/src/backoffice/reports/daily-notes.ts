// Counts that are gathered in memory, and added to one note a day.
import { DAY_MS, utcDay } from "../../kernel/days.ts";
import { retryingConflicts, successor } from "../../kernel/revisions.ts";
import type { Note } from "../../ports/records/record.ts";
import type { Store, Write } from "../../ports/store.ts";

export const KEPT_DAYS = 400;

export const startOfDay = (time: number): number => time - (time % DAY_MS);

/** One day's, in a bounded size however much is added. */
interface Counts<Stored> {
  add(other: Stored | undefined): this;
  stored(): Stored;
}

interface Series<Day> {
  /** Of the notes' ids. */
  prefix: string;
  group: string;
  keptDays: number;
  empty(): Day;
}

export class DailyNotes<Stored, Day extends Counts<Stored>> {
  readonly #store: Store;
  readonly #series: Series<Day>;
  /** By the time at which the day starts. */
  readonly #unwritten = new Map<number, Day>();

  constructor(store: Store, series: Series<Day>) {
    this.#store = store;
    this.#series = series;
  }

  /** The counts to add to. */
  dayOf(time: number): Day {
    const start = startOfDay(time);
    const day = this.#unwritten.get(start) ?? this.#series.empty();
    this.#unwritten.set(start, day);
    return day;
  }

  async write(): Promise<void> {
    for (const [start, day] of [...this.#unwritten]) {
      this.#unwritten.delete(start);
      try {
        await retryingConflicts(async () => this.#store.commit([await this.adding(start, day.stored())]));
      } catch (error) {
        this.dayOf(start).add(day.stored());
        throw error;
      }
    }
  }

  /** The write that adds to the day that begins at `start`. */
  async adding(start: number, counts: Stored): Promise<Write> {
    const { prefix, group, keptDays, empty } = this.#series;
    const id = `${prefix}:${utcDay(start)}`;
    const note = (await this.#store.get("notes", id)) as Note<Stored> | undefined;
    const value = empty().add(note?.value).add(counts).stored();
    // Dated at the day's start, so that a listing gives the days in order.
    const record = { ...successor(id, note, start), group, purgeAt: start + (keptDays + 1) * DAY_MS, value };
    return { kind: "notes", record };
  }

  /** The oldest first. */
  async since(firstDay: string, now: number): Promise<[string, Stored][]> {
    const { group, keptDays, empty } = this.#series;
    const first = Math.max(Date.parse(firstDay), startOfDay(now) - keptDays * DAY_MS);
    // One more than there are, since another gateway's clock may have passed midnight.
    const limit = Math.max(1, Math.floor((now - first) / DAY_MS) + 2);
    const notes = (await this.#store.list("notes", { group, limit })) as Note<Stored>[];
    const days = new Map(notes.map(({ createdAt, value }) => [createdAt, value]));
    for (const [start, day] of this.#unwritten)
      days.set(start, empty().add(days.get(start)).add(day.stored()).stored());
    return [...days]
      .filter(([start]) => start >= first)
      .sort(([a], [b]) => a - b)
      .map(([start, day]) => [utcDay(start), day]);
  }
}
