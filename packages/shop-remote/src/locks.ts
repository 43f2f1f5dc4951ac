// Lets one caller at a time, among all replicas, work on something that the back end does not lock.
import { setTimeout as sleep } from "node:timers/promises";
import { newSecret } from "@tillgate/operations";
import { unreachable } from "./remote-api.ts";
import type { ConnectorContext } from "./settings.ts";

/** As long as a call to the shop may take. A replica that dies holds up the others for no longer. */
const LOCK_MS = 18_000;
const WAIT_MS = { step: 50, longest: 12_000 };
const KEPT_MS = 3_600_000;

interface Lock {
  by?: string;
  until: number;
}

export type Locking = <Result>(subjects: readonly string[], work: () => Promise<Result>) => Promise<Result>;

export function locks({ collection, now }: Pick<ConnectorContext, "collection" | "now">): Locking {
  const held = collection<Lock>("shop-locks", KEPT_MS);

  async function take(subject: string, by: string): Promise<void> {
    for (let waited = 0; waited < WAIT_MS.longest; waited += WAIT_MS.step) {
      const lock = await held.update(subject, (last) =>
        last && last.until > now() ? last : { by, until: now() + LOCK_MS },
      );
      if (lock.by === by) return;
      await sleep(WAIT_MS.step);
    }
    throw unreachable(new Error(`Other calls kept working on ${subject}.`));
  }

  return async (subjects, work) => {
    const [by, taken] = [newSecret(), [] as string[]];
    try {
      // Everyone takes them in one order, so that no two wait for each other.
      for (const subject of new Set(subjects.toSorted())) {
        await take(subject, by);
        taken.push(subject);
      }
      return await work();
    } finally {
      for (const subject of taken) await held.update(subject, (lock) => (lock && lock.by !== by ? lock : { until: 0 }));
    }
  };
}
