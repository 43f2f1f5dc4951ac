// Lost sales as they are counted for a day, and as they are shown.
import type { Loss, LostCase, LostCause, Subject } from "@tillgate/admin-api";
import { sum } from "@tillgate/protocol";
import { mostFrequentFirst, type Row, type RowRules } from "../rows.ts";
import { CAUSES, type Cause } from "./causes.ts";

const OTHER = "other";
const CASES_LISTED = 50;

export interface LossRow extends Row, Subject {
  cause: Cause;
  platform: string;
  code?: string;
  /** Absent, as `currency` is, for what was never priced. */
  amount?: number;
  currency?: string;
  /** Of the latest. */
  requestId: string;
}

const caseKey = ({ cause, platform, proof, item, country, code }: LossRow): string =>
  JSON.stringify([cause, platform, proof !== "none", item?.id, country, code]);

function unnamed({ cause, amount, currency, count, at, requestId }: LossRow): LossRow {
  return { cause, platform: OTHER, proof: "none", amount, currency, count, at, requestId };
}

export const LOSSES_A_DAY: RowRules<LossRow> = {
  room: { none: 40, signed: 80, registered: 160 },
  keyOf: (row) => `${caseKey(row)} ${row.currency}`,
  unnamed,
  addTo(known, { amount, at, requestId }) {
    if (amount !== undefined) known.amount = (known.amount ?? 0) + amount;
    if (at > known.at) known.requestId = requestId;
  },
};

function groupsOf(rows: readonly LossRow[], keyOf: (row: LossRow) => string): LossRow[][] {
  const groups = new Map<string, LossRow[]>();
  for (const row of rows) {
    const key = keyOf(row);
    if (!groups.get(key)?.push(row)) groups.set(key, [row]);
  }
  return [...groups.values()];
}

const countOf = (rows: readonly LossRow[]): number => sum(rows.map(({ count }) => count));
const latestOf = (rows: readonly LossRow[]): LossRow => rows.reduce((one, other) => (other.at > one.at ? other : one));

function ranked(groups: LossRow[][]): LossRow[][] {
  return groups
    .map((rows) => ({ rows, count: countOf(rows), at: latestOf(rows).at }))
    .sort(mostFrequentFirst)
    .map(({ rows }) => rows);
}

function lossOf(rows: readonly LossRow[]): Loss {
  const totals = new Map<string, number>();
  for (const { currency, amount = 0 } of rows) if (currency) totals.set(currency, (totals.get(currency) ?? 0) + amount);
  const amounts = [...totals].map(([currency, amount]) => ({ amount, currency }));
  return { count: countOf(rows), amounts: amounts.sort((a, b) => a.currency.localeCompare(b.currency)) };
}

function viewCase(rows: LossRow[]): LostCase {
  const { platform, proof, item, country, code, at, requestId } = latestOf(rows);
  const last = { last_at: new Date(at).toISOString(), last_request_id: requestId };
  return { platform, proven: proof !== "none", item, country, code, ...lossOf(rows), ...last };
}

function viewCause(rows: LossRow[]): LostCause {
  const { cause } = latestOf(rows);
  const [title, cure] = CAUSES[cause];
  const isNamed = ({ platform }: LossRow): boolean => platform !== OTHER;
  const cases = ranked(groupsOf(rows.filter(isNamed), caseKey));
  const rest = [...cases.splice(CASES_LISTED).flat(), ...rows.filter((row) => !isNamed(row))];
  if (rest.length > 0) cases.push(rest.map(unnamed));
  return { cause, title, cure, ...lossOf(rows), cases: cases.map(viewCase) };
}

export const viewCauses = (rows: readonly LossRow[]): LostCause[] =>
  ranked(groupsOf(rows, ({ cause }) => cause)).map(viewCause);
