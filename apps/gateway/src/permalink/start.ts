// Starts a permalink's checkout, with as many of its fields as the shop will have.
import type { Exchange, Service } from "@tillgate/operations";
import {
  type BuyerView,
  type Checkout,
  createCheckout,
  Fault,
  type JsonObject,
  type Message,
} from "@tillgate/protocol";
import { lastResort, type Objection, retreat } from "./retreat.ts";

/** With the first attempt and two last resorts, that makes seven calls at most. */
const RETREATS = 4;
const FIELDS_FAULTS = ["invalid_request", "request_too_large", "rate_limited"];

export type Started = Checkout & { buyer_view: BuyerView };

async function attempt(service: Service, exchange: Exchange, payload: JsonObject): Promise<Started | Objection> {
  try {
    const call = { operation: createCheckout.name, transport: "page", exchange, payload, buyer: {} } as const;
    const { status, body } = await service.invoke(call);
    return status === "success" ? (body as Started) : (body.messages as [Message])[0];
  } catch (error) {
    if (error instanceof Fault && FIELDS_FAULTS.includes(error.code)) return error;
    throw error;
  }
}

/** `essentials` are never given up. A checkout that is refused spends no wrong codes, so they count only once. */
export async function startCheckout(
  service: Service,
  exchange: Exchange,
  essentials: JsonObject,
  fields: JsonObject,
  retreats = RETREATS,
): Promise<Started | Objection> {
  const outcome = await attempt(service, exchange, { ...essentials, ...fields });
  if ("buyer_view" in outcome) return outcome;
  const fewer = retreats > 0 ? retreat(fields, outcome) : lastResort(fields);
  if (fewer) return startCheckout(service, exchange, essentials, fewer, retreats - 1);
  if (outcome instanceof Fault && outcome.code !== "invalid_request") throw outcome;
  return outcome;
}
