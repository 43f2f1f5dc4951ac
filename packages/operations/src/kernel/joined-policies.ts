// The policies of several sources, as one list.
import type { Policy } from "@tillgate/protocol";

/** UCP forbids two of one type for the same target, so the earlier source keeps it. */
export function joinPolicies(earlier: readonly Policy[] = [], added: readonly Policy[]): Policy[] {
  const joined = [...earlier];
  for (const policy of added) {
    const taken = joined.flatMap(({ type, applies_to = ["$"] }) => (type === policy.type ? applies_to : []));
    const free = (policy.applies_to ?? ["$"]).filter((target) => !taken.includes(target));
    if (free.length > 0) joined.push(policy.applies_to ? { ...policy, applies_to: free } : policy);
  }
  return joined;
}
