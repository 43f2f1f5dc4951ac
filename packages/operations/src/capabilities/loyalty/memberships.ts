// Asks the program about a buyer, and believes no more of its answer than has been proven.
import { isClaim } from "@tillgate/protocol";
import { withinTime } from "../../kernel/background.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import type { Membership, MembershipQuery } from "../../ports/loyalty.ts";
import { ownMemberships } from "./own-program.ts";

/** A sale goes on without the program, so it waits no longer. */
const LONGEST_WAIT_MS = 2000;

/** What is known of a buyer. A session keeps it, and so does its order. */
export interface Standing {
  memberships?: Membership[];
  /** The program knew who the buyer is, so what is still provisional has failed to be verified. */
  isIdentified?: boolean;
  /** The program did not answer. */
  isUnavailable?: boolean;
}

export const isVerified = (membership: Membership): membership is Membership & { memberId: string } =>
  membership.memberId !== undefined;

function believed(answer: Membership[], { customer, claims }: MembershipQuery, { shop }: Runtime): Membership[] {
  return answer
    .filter(({ claim }, index) => isClaim(claim) && answer.findIndex((other) => other.claim === claim) === index)
    .map(({ memberId, displayId, discount, ...membership }) => ({
      ...membership,
      ...(customer && memberId !== undefined && { memberId, displayId }),
      // The catalog must not show a price that the quote would not give.
      ...(shop.hasMemberPrices && discount && { discount }),
    }))
    .filter((membership) => isVerified(membership) || claims.includes(membership.claim));
}

/** Undefined if there is nothing to ask. While the program is down, what it has verified `before` still holds. */
export async function standingOf(
  runtime: Runtime,
  query: MembershipQuery,
  before?: Standing,
): Promise<Standing | undefined> {
  if (!query.customer && query.claims.length === 0) return undefined;
  const isIdentified = query.customer !== undefined;
  const program = runtime.shop.loyalty;
  if (!program) return { memberships: believed(await ownMemberships(runtime, query), query, runtime), isIdentified };
  try {
    const answer = await withinTime(program.memberships(query), LONGEST_WAIT_MS);
    return { memberships: believed(answer, query, runtime), isIdentified };
  } catch (err) {
    runtime.log.warn({ err }, "the loyalty program did not answer");
    return { memberships: before?.memberships?.filter(isVerified), isUnavailable: true };
  }
}
