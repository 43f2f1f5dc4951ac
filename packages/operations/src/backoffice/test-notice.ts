// A notice for trying the settings. It passes the outbox by, so the merchant hears the outcome and nothing is left over.
import type { TestedNotice } from "@tillgate/admin-api";
import { Fault } from "@tillgate/protocol";
import { newId } from "../kernel/ids.ts";
import { problemOf } from "../kernel/outbox/delivery.ts";
import { deliveriesFor, type Notice } from "../kernel/outbox/merchant.ts";
import { sendToOwnService } from "../kernel/outbox/send.ts";
import type { Runtime } from "../kernel/runtime.ts";

export async function sendTestNotice(runtime: Runtime): Promise<TestedNotice[]> {
  const { notices, now } = runtime;
  if (!notices)
    throw new Fault("not_allowed", "No notices are set up. Set notices.email or notices.webhook, and restart.");
  const notice: Notice = {
    name: newId("test"),
    type: "notice.test",
    data: {},
    subject: "Test notice",
    paragraphs: [["This is how you will hear of each order, each dispute, and whatever needs your attention."]],
    page: "overview",
  };
  const tests = deliveriesFor(notices, notice, now()).flatMap(({ id, payload }) => {
    if (payload.type === "webhook") return [];
    // A webhook's path may be a secret.
    const channel: TestedNotice =
      payload.type === "email"
        ? { type: "email", to: payload.to }
        : { type: "webhook", to: notices.webhook?.url.host ?? "" };
    return sendToOwnService(runtime, id, payload).then(
      () => channel,
      (error) => ({ ...channel, error: problemOf(error) }),
    );
  });
  return Promise.all(tests);
}
