// Short queries that are asked in one turn of the event loop share a round trip, which costs more than any of them.
import { setImmediate as turnEnds } from "node:timers/promises";
import type { CompiledQuery } from "kysely";
import { culpritOf, type Statement } from "../statements.ts";
import type { Row } from "./batch.ts";
import type { Pool } from "./pool.ts";

interface Member {
  query: Statement;
  resolve(rows: Row[]): void;
  reject(error: unknown): void;
}

/** A query that writes names its row first. Two groups then lock their rows in the same order, and cannot deadlock. */
function inLockOrder({ query: one }: Member, { query: other }: Member): number {
  const [a, b] = [String(one.parameters[0]), String(other.parameters[0])];
  return Number(a > b) - Number(a < b);
}

export class QueryQueue {
  readonly #pool: Pool;
  #gathering: Member[] | undefined;

  constructor(pool: Pool) {
    this.#pool = pool;
  }

  /** It sees all that was committed before it was asked, as it would alone. */
  ask<Found>(query: CompiledQuery<Found>): Promise<Found[]> {
    return new Promise((resolve, reject) => {
      if (!this.#gathering) {
        this.#gathering = [];
        void this.#send(this.#gathering);
      }
      this.#gathering.push({ query, resolve: resolve as Member["resolve"], reject });
    });
  }

  /** A group gathers for as long as it has to wait for a connection. */
  async #send(members: Member[]): Promise<void> {
    try {
      const [client] = await Promise.all([this.#pool.connect(), turnEnds()]).finally(() => {
        if (this.#gathering === members) this.#gathering = undefined;
      });
      const queries = members.sort(inLockOrder).map(({ query }) => query);
      const answers = await client.askTogether(queries).finally(client.release);
      for (const [index, rows] of answers.entries()) members[index]?.resolve(rows);
    } catch (error) {
      const culprit = culpritOf(error);
      // If one is to blame, the server has undone them all, and it alone fails.
      for (const member of members) {
        if (culprit && culprit !== member.query) void this.#send([member]);
        else member.reject(error);
      }
    }
  }
}
