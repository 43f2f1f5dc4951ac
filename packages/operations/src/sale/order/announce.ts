// The writes that store an order together with the messages that tell of it.
import { isDeepStrictEqual } from "node:util";
import { type JsonObject, ORDER, releaseOf, relevantTo } from "@tillgate/protocol";
import { hostOf, type Spenders } from "../../kernel/budgets/spenders.ts";
import { extendAnswer, listedIn } from "../../kernel/extensions.ts";
import { digestOf } from "../../kernel/ids.ts";
import { newDelivery, webhookId } from "../../kernel/outbox/delivery.ts";
import { queued } from "../../kernel/outbox/merchant.ts";
import { registrationOf } from "../../kernel/outbox/webhook.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import type { Delivery, Webhook } from "../../ports/records/delivery.ts";
import type { OrderRecord } from "../../ports/records/order.ts";
import type { Write } from "../../ports/store.ts";
import { buyerMailIds, buyerUpdates, confirmation } from "./notices/buyer.ts";
import { disputeNotices, orderNoticeIds, orderNotices } from "./notices/merchant.ts";
import { disputeIndex } from "./open-disputes.ts";
import { presentExtendedOrder } from "./present.ts";

/** The order as its platform would read it now. */
async function snapshot(runtime: Runtime, order: OrderRecord, eventId: string): Promise<JsonObject> {
  const release = releaseOf(order.owner.release);
  const offered = [...relevantTo(ORDER, runtime.offerIn(release))];
  const active = new Map(offered.filter(([name]) => name === ORDER || order.owner.capabilities.includes(name)));
  const context = { capability: ORDER, request: undefined, caller: undefined, runtime };
  const body = await extendAnswer(presentExtendedOrder(runtime, order, active), active, context);
  const ucp = { version: release.version, status: "success", capabilities: listedIn(release, active) };
  const event = release.legacyWebhooks && { event_id: eventId, created_time: new Date(runtime.now()).toISOString() };
  return { ...release.lower("order", { ucp, ...body }), ...event };
}

const FITS_A_HEADER = /^[!-~]{1,256}$/;

/**
 * The id of the event or adjustment that this revision brings. Each serves only once, since a platform drops a
 * webhook whose id it knows.
 */
function newsIn(before: OrderRecord, order: OrderRecord): string | undefined {
  const entries = [...order.adjustments, ...order.events];
  const known = [...before.adjustments, ...before.events];
  return entries
    .filter(({ id }) => FITS_A_HEADER.test(id) && !order.announced?.includes(id))
    .findLast((entry) => !known.some((each) => each.id === entry.id && isDeepStrictEqual(each, entry)))?.id;
}

/** This revision of the order and, if its platform listens, a webhook with the whole of it. */
async function withWebhook(runtime: Runtime, before: OrderRecord | undefined, order: OrderRecord): Promise<Write[]> {
  const { platform, proof, release, webhookUrl: url } = order.owner;
  const registeredPlatform = proof === "registered" ? platform : undefined;
  const target = registrationOf(runtime, registeredPlatform)?.webhook?.url ?? url;
  if (target === undefined) return [{ kind: "orders", record: order }];

  const sequence = order.webhooksSent + 1;
  const id = webhookId(order.id, sequence);
  const news = before && newsIn(before, order);
  const eventId = news ?? (sequence === 1 ? order.id : id);
  const announced = news === undefined ? order.announced : [...(order.announced ?? []), news];
  const payload: Webhook = {
    type: "webhook",
    url,
    registeredPlatform,
    release,
    eventId,
    body: JSON.stringify(await snapshot(runtime, order, eventId)),
  };
  return [
    { kind: "orders", record: { ...order, webhooksSent: sequence, announced } },
    {
      kind: "outbox",
      record: newDelivery(runtime.now(), {
        id,
        orderId: order.id,
        sequence,
        payload,
        receiver: digestOf(hostOf(target)),
      }),
    },
  ];
}

/**
 * Stores this revision of the order, with all that its platform, its buyer and the merchant are to hear of it. What is
 * news follows from the stored revision, and the commit fails if that has changed. `spenders` have placed a new order.
 */
export async function announce(runtime: Runtime, order: OrderRecord, spenders?: Spenders): Promise<Write[]> {
  const before = order.revision === 1 ? undefined : await runtime.store.get("orders", order.id);
  const notices = before
    ? [...(await buyerUpdates(runtime, before, order)), ...disputeNotices(runtime, before, order)]
    : [...(await confirmation(runtime, order, spenders)), ...(await orderNotices(runtime, order))];
  const writes = [
    ...(await withWebhook(runtime, before, order)),
    ...queued(notices),
    ...(await disputeIndex(runtime, order)),
  ];
  for (const module of runtime.hooks)
    if (module.onOrder) writes.push(...(await module.onOrder({ before, order }, runtime)));
  return writes;
}

/** Those that may name the order's buyer. */
export const emailIdsOf = (order: OrderRecord): string[] => [...buyerMailIds(order), orderNoticeIds(order).email];

/** The order's emails and webhooks, as far as they are still kept. */
export async function deliveriesOf({ store }: Runtime, order: OrderRecord): Promise<Delivery[]> {
  const webhooks = Array.from({ length: order.webhooksSent }, (_, index) => webhookId(order.id, index + 1));
  const ids = [...emailIdsOf(order), ...webhooks, orderNoticeIds(order).webhook];
  const deliveries = await Promise.all(ids.map((id) => store.get("outbox", id)));
  return deliveries.filter((delivery) => delivery !== undefined);
}
