// What an answer says that the next request must hold, from 2026-08-25.
import { z } from "zod";

const ValueConstraint = z
  .strictObject({ enum: z.array(z.unknown()).min(1).optional(), const: z.unknown().optional() })
  .refine((constraint) => Object.keys(constraint).length > 0);

export interface ObjectConstraint {
  required?: string[];
  properties?: Record<string, ObjectConstraint | z.infer<typeof ValueConstraint>>;
  anyOf?: ObjectConstraint[];
}

const hasMembers = (value: object): boolean => Object.keys(value).length > 0;

const ObjectConstraint: z.ZodType<ObjectConstraint> = z.lazy(() => z.strictObject(MEMBERS));

const MEMBERS = {
  required: z
    .array(z.string())
    .min(1)
    .refine((names) => new Set(names).size === names.length)
    .optional(),
  properties: z
    .record(z.string(), z.union([ObjectConstraint, ValueConstraint]))
    .refine(hasMembers)
    .optional(),
  anyOf: z.array(ObjectConstraint.refine(hasMembers)).min(1).optional(),
};

export interface RequestConstraints extends ObjectConstraint {
  /** A JSONPath into the next request. By default, the place of the object that carries the constraints. */
  path?: string;
}

export const RequestConstraints: z.ZodType<RequestConstraints> = z.strictObject({
  path: z.string().optional(),
  ...MEMBERS,
});

/** Any object of an answer may carry them. */
export type Constrained = { ucp?: { request_constraints?: RequestConstraints } };
