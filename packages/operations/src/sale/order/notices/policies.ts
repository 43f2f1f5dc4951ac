// The policies that an order was bought under, for its confirmation.
import { type PolicyMembers, RETURN_POLICY, WARRANTY_POLICY } from "@tillgate/protocol";
import type { Wording } from "@tillgate/texts";
import type { Paragraph } from "../../../kernel/plain-email.ts";
import type { Runtime } from "../../../kernel/runtime.ts";
import type { OrderRecord } from "../../../ports/records/order.ts";
import { presentExtendedOrder } from "../present.ts";

const TITLES: Record<string, "return" | "warranty"> = { [RETURN_POLICY]: "return", [WARRANTY_POLICY]: "warranty" };

/** Each with the goods that it is for, and with its disclosure where that says more. */
export function policiesIn(runtime: Runtime, record: OrderRecord, wording: Wording): Paragraph[] {
  const order = presentExtendedOrder(runtime, record, new Set(record.owner.capabilities));
  const { policies = [], messages = [] } = order as PolicyMembers;
  return policies.map(({ type, description, applies_to: targets, url }) => {
    const goods = order.line_items.filter((_, index) => targets?.includes(`$.line_items[${index}]`));
    const narrower = policies.flatMap((other) => (other.type === type && other.applies_to) || []);
    const disclosure = messages.find(
      ({ code, path = "" }) => code === type && (targets ? targets.includes(path) : !narrower.includes(path)),
    );
    const names = [...new Set(goods.map(({ item }) => item.title))].join(", ");
    const title = wording.say(`page.policy.${TITLES[type] ?? "other"}`);
    const texts = new Set([disclosure?.content, description.plain ?? description.markdown]);
    return [names ? wording.say("email.policy_for", { title, items: names }) : title, ...texts, url];
  });
}
