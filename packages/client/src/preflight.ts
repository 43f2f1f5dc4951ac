// Holds a request against the constraints of the answer before it, without sending it.
import { isDeepStrictEqual } from "node:util";
import { isObject, type JsonObject, jsonPath, type ObjectConstraint, RequestConstraints } from "@tillgate/protocol";
import { type Selected, select } from "./json-path.ts";

const DEEPEST = 32;

export interface Violation {
  /** Of the member in the request. */
  path: string;
  problem: "missing" | "not_allowed" | "no_alternative";
}

export interface Preflight {
  violations: Violation[];
  /** How many of the answer's constraints are malformed or too dear to evaluate. They neither pass nor fail. */
  skipped: number;
}

type Place = Selected["place"];

/** Each `ucp.request_constraints` of an answer, with the place of the object that carries it. */
export function constraintsIn(value: unknown, place: Place = []): Selected[] {
  if (typeof value !== "object" || value === null || place.length > DEEPEST) return [];
  const { ucp } = value as JsonObject;
  const own = isObject(ucp) && ucp.request_constraints !== undefined ? [{ value: ucp.request_constraints, place }] : [];
  const inner = Object.entries(value).flatMap(([key, member]) =>
    constraintsIn(member, [...place, Array.isArray(value) ? Number(key) : key]),
  );
  return [...own, ...inner];
}

type Constraint = ObjectConstraint & { enum?: unknown[]; const?: unknown };

function violationsOf(constraint: Constraint, value: unknown, place: Place): Violation[] {
  const at = (problem: Violation["problem"], ...steps: Place): Violation => ({
    path: jsonPath([...place, ...steps]),
    problem,
  });
  const isValue = (allowed: unknown): boolean => isDeepStrictEqual(allowed, value);
  if (constraint.enum?.some(isValue) === false || ("const" in constraint && !isValue(constraint.const)))
    return [at("not_allowed")];
  if (!isObject(value)) return [];
  const { required = [], properties = {}, anyOf } = constraint;
  const has = (name: string): boolean => Object.hasOwn(value, name);
  return [
    ...required.filter((name) => !has(name)).map((name) => at("missing", name)),
    ...Object.entries(properties).flatMap(([name, inner]) =>
      has(name) ? violationsOf(inner, value[name], [...place, name]) : [],
    ),
    ...(anyOf?.every((branch) => violationsOf(branch, value, place).length > 0) ? [at("no_alternative")] : []),
  ];
}

/** The business decides all the same: a request without violations may still be refused. */
export function preflight(answer: object, request: object): Preflight {
  const sent: unknown = JSON.parse(JSON.stringify(request));
  const result: Preflight = { violations: [], skipped: 0 };
  for (const { value, place } of constraintsIn(answer)) {
    const { data: constraint } = RequestConstraints.safeParse(value);
    const ownPlace = `$${place.map((step) => `[${JSON.stringify(step)}]`).join("")}`;
    const nodes = constraint && select(sent, constraint.path ?? ownPlace)?.nodes;
    if (!constraint || !nodes?.every((node) => isObject(node.value))) result.skipped++;
    else result.violations.push(...nodes.flatMap((node) => violationsOf(constraint, node.value, node.place)));
  }
  return result;
}
