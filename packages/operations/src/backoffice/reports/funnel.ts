// Counts the steps towards a sale and the reasons for failure in memory, and adds them to one note a day.

import type { FailureRow } from "@tillgate/admin-api";
import { type CallReport, proofOf, type RedactedCall } from "../../kernel/insight/report.ts";
import type { Store } from "../../ports/store.ts";
import { DailyNotes, KEPT_DAYS } from "./daily-notes.ts";
import { Day, GUEST, type Step, type StoredDay } from "./day.ts";
import { hasFailed } from "./recent.ts";

function stepOf({ operation, outcome, created }: CallReport): Step | undefined {
  const started = created.find((kind) => kind === "carts" || kind === "checkouts");
  if (started) return started;
  return operation === "search_catalog" && outcome?.status === "success" ? "searches" : undefined;
}

function stageOf({ operation, addressed }: CallReport): FailureRow["stage"] | undefined {
  if (operation === "complete_checkout") return "complete";
  const creates = operation === "create_checkout" || (operation === "add_to_checkout" && addressed === false);
  return creates ? "create" : undefined;
}

export class Funnel extends DailyNotes<StoredDay, Day> {
  constructor(store: Store) {
    super(store, { prefix: "insight:day", group: "insight:days", keptDays: KEPT_DAYS, empty: () => new Day() });
  }

  count(report: CallReport, call: RedactedCall): void {
    if (report.replayed) return;
    const { caller, transport } = report;
    const { at } = call;
    const step = stepOf(report);
    if (step && caller) this.dayOf(at).countsOf(caller.platform ?? GUEST, proofOf(report), transport)[step]++;
    const stage = stageOf(report);
    if (!stage || !hasFailed(call)) return;
    for (const code of new Set(call.problems?.map(({ code }) => code) ?? [call.status ?? call.outcome])) {
      this.dayOf(at).addReason({ code, stage, count: 1, at, last_request_id: call.request_id });
    }
  }
}
