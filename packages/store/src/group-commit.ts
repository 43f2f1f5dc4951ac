// SQLite's queue of short transactions. All that arrive during one commit share the next, and so one fsync.
import type { CompiledQuery, Kysely } from "kysely";
import { identityOf } from "./database.ts";
import type { SqliteWriter } from "./sqlite-writer.ts";
import { runStatements, undoneBy } from "./statements.ts";

export type Work<Tables, Result> = (transaction: Kysely<Tables>) => Promise<Result>;

/** Work, or statements of which each must change a row. Only those can be sent to another thread. */
type Job = Work<unknown, unknown> | CompiledQuery[];

interface Member {
  job: Job;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

function runJob(transaction: Kysely<unknown>, job: Job): Promise<unknown> {
  return Array.isArray(job) ? runStatements(transaction, job) : job(transaction);
}

/** A group need not wait for the end of the turn once it has this many, so that the two threads work side by side. */
const ENOUGH_MEMBERS = 5;

const queues = new WeakMap<object, GroupCommit>();

export class GroupCommit {
  /** The queue of a database, also through its `withTables`. PostgreSQL has none: it groups its own commits. */
  static of(database: Pick<Kysely<unknown>, "getExecutor">): GroupCommit | undefined {
    return queues.get(identityOf(database));
  }

  readonly #database: Kysely<unknown>;
  readonly #writer: SqliteWriter | undefined;
  readonly #waiting: Member[] = [];
  /** Settles when the last group that has begun to gather is done. */
  #last: Promise<void> = Promise.resolve();
  #stopGathering = (): void => {};
  #isClosed = false;

  /** A group of nothing but statements is given to the `writer`. Any other runs on the database's own connection. */
  constructor(database: Kysely<unknown>, writer: SqliteWriter | undefined) {
    this.#database = database;
    this.#writer = writer;
    queues.set(identityOf(database), this);
  }

  /** Resolves once the job is on disk. It may be run more than once, and only its last run counts. */
  join(job: Job): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.#isClosed) throw new Error("The database has been closed.");
      const count = this.#waiting.push({ job, resolve, reject });
      if (count === 1) this.#last = this.#commitAfter(this.#last);
      else if (count === ENOUGH_MEMBERS) this.#stopGathering();
    });
  }

  /** Finishes what is waiting first. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#last;
    await this.#writer?.close();
  }

  async #commitAfter(previous: Promise<void>): Promise<void> {
    await new Promise<void>((resolve) => {
      this.#stopGathering = resolve;
      setImmediate(resolve);
    });
    await previous;
    await this.#commit(this.#waiting.splice(0));
  }

  /** One member's failure undoes the whole transaction, so the others go again without it. */
  async #commit(members: Member[]): Promise<void> {
    const results: unknown[] = [];
    let atWork: Member | undefined;
    try {
      const jobs = members.map(({ job }) => job);
      if (this.#writer && jobs.every((job) => Array.isArray(job))) {
        const undone = await this.#writer.commit(jobs);
        atWork = undone && members[undone.list];
        if (undone) throw undoneBy(undone.statement, undone.error);
      } else {
        await this.#database.transaction().execute(async (transaction) => {
          for (atWork of members) results.push(await runJob(transaction, atWork.job));
          atWork = undefined;
        });
      }
    } catch (error) {
      if (!atWork || members.length === 1) return members.forEach(({ reject }) => void reject(error));
      // It may have failed on what those before it wrote, so it is told only once that is on disk, and it fails alone.
      const place = members.indexOf(atWork);
      const parts = place === 0 ? [[atWork], members.slice(1)] : [members.slice(0, place), members.slice(place)];
      for (const part of parts) await this.#commit(part);
      return;
    }
    for (const [index, { resolve }] of members.entries()) resolve(results[index]);
  }
}
