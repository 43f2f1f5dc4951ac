// What the audit log calls a change that was refused before its route began.
import type { AuditedAction } from "@tillgate/operations";
import type { AdminRoute } from "./route.ts";

/** The log's word for what a path begins with, where that is another. */
const SUBJECTS: Record<string, string | undefined> = {
  orders: "order",
  deliveries: "delivery",
  attention: "flag",
  holds: "hold",
  receivers: "receiver",
  notices: "notice",
  keys: "key",
  buyers: "buyer",
  invoices: "invoice",
  approvals: "approval",
  "gift-cards": "gift_card",
};
/** For the paths that end in no verb. */
const VERBS: Record<string, string | undefined> = { stock: "change", staff: "create", "gift-cards": "issue" };

/** `/orders/:id/refund` is `order.refund`, as it is when it is allowed. A read is no change. */
export function attemptAt({ method, path }: AdminRoute, id: string): AuditedAction | undefined {
  if (method === "GET") return undefined;
  const [subject = "", ...rest] = path.slice(1).split("/");
  const verb = rest.at(-1) ?? VERBS[subject] ?? "change";
  return { action: `${SUBJECTS[subject] ?? subject}.${verb}`, target: id || undefined };
}
