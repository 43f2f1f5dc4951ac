// Evaluates the constraints of open mandates against a checkout.
import { ALLOWED_MERCHANTS, type Checkout, isObject, type JsonObject, LIMITS, LINE_ITEMS } from "@tillgate/protocol";
import { hasWithheld } from "@tillgate/signing";
import { z } from "zod";
import { matchesExactly } from "./matching.ts";
import { outOfScope, unresolved } from "./refusal.ts";
import type { Verifier } from "./settings.ts";

const MAX_CONSTRAINTS = 10;
/** For a whole chain. 250 requirements that each accept 250 items need a fifth of it. */
const MAX_MATCHING_STEPS = 500_000;

/** Strict wherever another member could be a further restriction, which would go unheeded. */
const Constraint = z.discriminatedUnion("type", [
  z.strictObject({
    type: z.literal(ALLOWED_MERCHANTS),
    allowed: z.array(z.object({ id: z.string().optional(), website: z.string().optional() })),
  }),
  z.strictObject({
    type: z.literal(LINE_ITEMS),
    items: z
      .array(
        z.strictObject({
          id: z.string().optional(),
          quantity: z.int().positive(),
          acceptable_items: z.array(z.object({ id: z.string() })),
        }),
      )
      .min(1)
      .max(LIMITS.lines),
  }),
]);

function constraintsOf({ constraints }: JsonObject): z.infer<typeof Constraint>[] {
  const listed: unknown[] = Array.isArray(constraints) ? constraints : [];
  if (listed.length > MAX_CONSTRAINTS) throw unresolved(`A mandate may have at most ${MAX_CONSTRAINTS} constraints.`);
  // To withhold a choice narrows a mandate. To withhold one of these would widen it.
  const lists = [listed, ...listed.map((each) => isObject(each) && each.items)];
  if (lists.some((list) => Array.isArray(list) && hasWithheld(list))) {
    throw unresolved("Disclose every constraint, and every entry of its items.");
  }
  const known = listed.map((each) => {
    const { data } = Constraint.safeParse(each);
    if (data) return data;
    throw unresolved(
      `Only ${ALLOWED_MERCHANTS} and ${LINE_ITEMS} are known, in AP2's form and with at most ${LIMITS.lines} items.`,
    );
  });
  if (!known.some(({ type }) => type === LINE_ITEMS))
    throw outOfScope(`An open mandate needs a ${LINE_ITEMS} constraint.`);
  return known;
}

export function assertConstraints(open: readonly JsonObject[], checkout: Checkout, verifier: Verifier): void {
  let steps = 0;
  const spend = (more: number): void => {
    steps += more;
    if (steps > MAX_MATCHING_STEPS) throw unresolved("The line items take too long to match. Disclose fewer choices.");
  };
  for (const constraint of open.flatMap(constraintsOf)) {
    if (constraint.type === ALLOWED_MERCHANTS) {
      // Anyone can take a name, and an id is unique only to whoever gave it out. So a website decides if there is one.
      if (constraint.allowed.some(({ id, website }) => verifier.isThisBusiness(website ?? id))) continue;
      throw outOfScope(`The open mandate does not allow this merchant, whose website is "${verifier.publicUrl}".`);
    }
    const requirements = constraint.items.map(({ quantity, acceptable_items }) => ({
      quantity,
      accepts: acceptable_items.map(({ id }) => id),
    }));
    if (!matchesExactly(requirements, checkout.line_items, spend)) {
      throw outOfScope("The checkout must have exactly the items and quantities that the open mandate asks for.");
    }
  }
}
