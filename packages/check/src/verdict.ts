// What a check is, and the ways in which one ends short of passing.
import { jsonPath, type Release } from "@tillgate/protocol";
import type { z } from "zod";

export type Status = "pass" | "warn" | "fail" | "skip";

export interface Check<Subject> {
  id: string;
  /** What to change, when it does not pass. */
  fix: string;
  /** No MUST is behind it, so even a broken answer is only a warning. */
  advisory?: boolean;
  /** Where this is false the rule does not exist, and nothing is reported. */
  applies?(subject: Subject): boolean;
  /** Ends at its first verdict, so it tries what can fail before what can only warn. */
  run(subject: Subject): unknown;
}

export class Verdict extends Error {
  readonly status: Exclude<Status, "pass">;

  constructor(status: Exclude<Status, "pass">, detail: string) {
    super(detail);
    this.status = status;
  }
}

export function must(holds: unknown, problem: string): asserts holds {
  if (!holds) throw new Verdict("fail", problem);
}

export function should(holds: unknown, problem: string): asserts holds {
  if (!holds) throw new Verdict("warn", problem);
}

/** For a rule that is a MUST only in some releases, or on some transports. */
export function mustIf(binding: boolean, holds: unknown, problem: string): asserts holds {
  if (!holds) throw new Verdict(binding ? "fail" : "warn", problem);
}

export function needs(holds: unknown, reason: string): asserts holds {
  if (!holds) throw new Verdict("skip", reason);
}

/** What an earlier check has already reported is not held against a later one. */
export function after<Result>(check: string, step: Promise<Result>): Promise<Result> {
  return step.catch((error: unknown) => {
    const reported = error instanceof Verdict && error.status !== "skip";
    throw reported ? new Verdict("skip", `It needs ${check} to pass.`) : error;
  });
}

export function shaped<Schema extends z.ZodType>(schema: Schema, value: unknown, what: string): z.output<Schema> {
  const { data, error } = schema.safeParse(value);
  const problems = error?.issues.slice(0, 3).map(({ path, message }) => `${jsonPath(path)}: ${message}`);
  must(!error, `${what} breaks its schema at ${problems?.join("; ")}.`);
  return data;
}

export const sinceApril = ({ version }: Release): boolean => version >= "2026-04-08";
export const sinceAugust = ({ version }: Release): boolean => version >= "2026-08-25";
