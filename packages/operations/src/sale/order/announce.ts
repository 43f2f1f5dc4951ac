// The writes that store an order together with the messages that tell of it.
import { isDeepStrictEqual } from "node:util";
import { type JsonObject, ORDER, releaseOf, relevantTo } from "@tillgate/protocol";
import { hostOf, type Spenders } from "../../kernel/budgets/spenders.ts";
import { extendAnswer, listedIn } from "../../kernel/extensions.ts";
import { digestOf } from "../../kernel/ids.ts";
import { newDelivery, webhookId } from "../../kernel/outbox/delivery.ts";
import { registrationOf } from "../../kernel/outbox/webhook.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import type { Delivery, Webhook } from "../../ports/records/delivery.ts";
import type { OrderRecord } from "../../ports/records/order.ts";
import type { Write } from "../../ports/store.ts";
import { confirmation } from "./confirmation.ts";
import { withinMailBudgets } from "./mail-budgets.ts";
import { pickupNoticeIds } from "./pickup-notice.ts";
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
async function newsIn({ store }: Runtime, order: OrderRecord): Promise<string | undefined> {
  const entries = [...order.adjustments, ...order.events];
  const stored = entries.length > 0 ? await store.get("orders", order.id) : undefined;
  const known = [...(stored?.adjustments ?? []), ...(stored?.events ?? [])];
  return entries
    .filter(({ id }) => FITS_A_HEADER.test(id) && !order.announced?.includes(id))
    .findLast((entry) => !known.some((each) => each.id === entry.id && isDeepStrictEqual(each, entry)))?.id;
}

/** Stores this revision of the order and, if its platform listens, a webhook with the whole of it. */
export async function announce(runtime: Runtime, order: OrderRecord): Promise<Write[]> {
  const { platform, proof, release, webhookUrl: url } = order.owner;
  const registeredPlatform = proof === "registered" ? platform : undefined;
  const target = registrationOf(runtime, registeredPlatform)?.webhook?.url ?? url;
  if (target === undefined) return [{ kind: "orders", record: order }];

  const sequence = order.webhooksSent + 1;
  const id = webhookId(order.id, sequence);
  const news = order.revision === 1 ? undefined : await newsIn(runtime, order);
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

export function confirmationId(orderId: string): string {
  return `mail_${orderId}`;
}

/** The order's email and webhooks, as far as they are still kept. */
export async function deliveriesOf({ store }: Runtime, order: OrderRecord): Promise<Delivery[]> {
  const { id, webhooksSent } = order;
  const ids = [
    confirmationId(id),
    ...pickupNoticeIds(order),
    ...Array.from({ length: webhooksSent }, (_, index) => webhookId(id, index + 1)),
  ];
  const deliveries = await Promise.all(ids.map((each) => store.get("outbox", each)));
  return deliveries.filter((delivery) => delivery !== undefined);
}

/** As `announce`, and with the buyer's confirmation unless the shop sends its own. */
export async function announceNew(runtime: Runtime, order: OrderRecord, spenders?: Spenders): Promise<Write[]> {
  const writes = await announce(runtime, order);
  const to = order.buyer?.email;
  if (!to || !runtime.mailer || runtime.shop.sendsConfirmations) return writes;
  const payload = { type: "email" as const, ...confirmation(runtime, order, to) };
  const record = newDelivery(runtime.now(), {
    id: confirmationId(order.id),
    orderId: order.id,
    payload,
    receiver: "email",
  });
  return [...writes, { kind: "outbox", record: await withinMailBudgets(runtime, order, record, to, spenders) }];
}
