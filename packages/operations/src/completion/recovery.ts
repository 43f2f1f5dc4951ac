// Takes over the completions that have stalled, or whose process has died, to finish or unwind them.
import { clearFlag, raiseFlag } from "../kernel/attention.ts";
import type { Pool } from "../kernel/background.ts";
import type { Job } from "../kernel/module.ts";
import type { Runtime } from "../kernel/runtime.ts";
import type { Completing } from "../ports/records/checkout.ts";
import { checkpoint, isCompleting, runCompletion } from "./run.ts";

/** About half a minute of trying, after which the merchant is told. The trying goes on. */
const STALLS_BEFORE_FLAG = 5;

async function resume(runtime: Runtime, record: Completing): Promise<void> {
  const { key, reached, failure, stalls, placed } = record.completion;
  const isFlagged = stalls >= STALLS_BEFORE_FLAG;
  if (isFlagged) {
    const order = placed ? ` The shop has order ${placed.label}.` : "";
    await raiseFlag(runtime, key, {
      type: "completion_stalled",
      content: `A completion is stuck ${failure ? "being undone" : `after "${reached}"`}.${order} The gateway keeps trying; the log says what fails.`,
      checkout_id: record.id,
      payment_key: key,
    });
  }
  const ended = await runCompletion(runtime, record);
  if (isFlagged && ended.completion?.key !== key) await clearFlag(runtime, key);
}

async function resumeCompletions(runtime: Runtime, pool: Pool): Promise<void> {
  const due = (await runtime.store.due("checkouts", runtime.now(), pool.room)).filter(isCompleting);
  const leases = due.map((record) => checkpoint(runtime, record, { stalls: record.completion.stalls + 1 }));
  for (const lease of leases) pool.add(lease.then((record) => resume(runtime, record)));
  // Until they are leased, the next look would find them again.
  await Promise.allSettled(leases);
}

export const completionRecovery: Job = { everyMs: 1000, run: resumeCompletions };
