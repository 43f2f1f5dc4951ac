// The buyer's unsaved edits: how they are queued, what is sent for them, and what an answer or a failure leaves of them.
import { say } from "../words.ts";
import { type ApiError, isUnanswered } from "./api.ts";
import { ownerOf, suggestedNames } from "./entries.ts";
import { destinationOf, shipmentsOf } from "./reading.ts";
import { type Edit, requestFor, typing, type UpdateRequest } from "./requests.ts";
import type { SessionState } from "./state.ts";
import { askAgain } from "./unsold.ts";

export type Edits = [control: string, edit: Edit][];

type Unsaved = Pick<SessionState, "unsaved" | "problems">;

export function only<Value>(
  all: Record<string, Value>,
  keep: (key: string, value: Value) => boolean,
): Record<string, Value> {
  return Object.fromEntries(Object.entries(all).filter(([key, value]) => keep(key, value)));
}

/** It takes the place of that control's edit before, and goes last. */
export function queued({ unsaved }: Unsaved, control: string, edit: Edit): Unsaved["unsaved"] {
  return { ...only(unsaved, (other) => other !== control), [control]: edit };
}

export function requestWith({ view: { resource: basket }, unsold, typed }: SessionState, edits: Edits): UpdateRequest {
  const request = requestFor(basket);
  askAgain(request, unsold);
  // A name alone is no address, so a suggested one waits for the rest.
  const begun = shipmentsOf(basket).flatMap((method) => (destinationOf(method) ? method.id : []));
  begun.push(...edits.map(([control]) => ownerOf(control)));
  const suggested = Object.entries(suggestedNames(basket, typed));
  for (const [key, name] of suggested) if (begun.includes(ownerOf(key))) typing(basket, key, name).apply(request);
  for (const [, edit] of edits) edit.apply(request);
  return request;
}

/** An edit that was made while these were on their way stays. */
export function afterSaving({ unsaved, problems }: Unsaved, sent: Edits): Unsaved {
  const saved = new Map(sent);
  return {
    unsaved: only(unsaved, (control, edit) => saved.get(control) !== edit),
    problems: only(problems, (control) => !saved.has(control)),
  };
}

/** What was refused is taken back, unless it was typed. Anything else is sent again. */
export function afterFailure(state: Unsaved, sent: Edits, error: Error): Unsaved {
  const { status = 500 } = error as ApiError;
  const choices = sent.filter(([, { isText }]) => !isText);
  const isRefusal = status < 500 && (status !== 429 || choices.length > 0);
  const blamed = isRefusal && choices.length > 0 ? choices : sent;
  const unsaved = { ...state.unsaved };
  const problems = { ...state.problems };
  for (const [control, edit] of blamed) {
    problems[control] = isUnanswered(error) ? say("page.unsaved") : error.message;
    if (!isRefusal || unsaved[control] !== edit) continue;
    if (edit.isText) unsaved[control] = { ...edit, isRefused: true };
    else delete unsaved[control];
  }
  return { unsaved, problems };
}
