// The customers whom the merchant lets pay on invoice. An approval is by email, so it can precede their first sign-in.
import { type Collection, PERSONAL } from "../../kernel/collection.ts";
import { newId } from "../../kernel/ids.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import { takeFrom } from "../../kernel/take.ts";
import { EVERY, WITHOUT_LIMIT } from "./open-invoices.ts";

export interface Approval {
  id: string;
  email: string;
  /** In place of the shop's own number. */
  days?: number;
  /** The most that they may owe, by currency. With any, they may owe nothing in another. */
  creditLimits?: Record<string, number>;
  approvedAt: number;
}

const approvalsIn = ({ collection }: Runtime): Collection<Approval> => collection(`${PERSONAL}invoice-approvals`);

export const approvalOf = (runtime: Runtime, email: string): Promise<Approval | undefined> =>
  approvalsIn(runtime).read(email.toLowerCase());

export const allApprovals = (runtime: Runtime): Promise<Approval[]> => approvalsIn(runtime).about(EVERY, WITHOUT_LIMIT);

/** Replaces the days and the limits of an earlier approval. */
export function approve(runtime: Runtime, given: Omit<Approval, "id" | "approvedAt">): Promise<Approval> {
  const email = given.email.toLowerCase();
  const replacing = (earlier: Approval | undefined): Approval => ({
    ...given,
    email,
    id: earlier?.id ?? newId("apr"),
    approvedAt: earlier?.approvedAt ?? runtime.now(),
  });
  return approvalsIn(runtime).update(email, replacing, EVERY);
}

export async function withdraw(runtime: Runtime, { email }: Approval): Promise<void> {
  await takeFrom(runtime, approvalsIn(runtime), email);
}
