// What the components' tools have in common: how they change the session, and what an agent is told of it.
import type { JsonObject } from "@tillgate/protocol";
import { addressLines } from "@tillgate/protocol/address";
import { onOneLine } from "../places.ts";
import { destinationOf, methodsOf, shipmentsOf, totalOf } from "./reading.ts";
import type { UpdateRequest } from "./requests.ts";
import type { Session } from "./session.ts";

/** It leaves out the page's link, with which an agent could pay. */
export function summaryOf({ basket, state, needsReview }: Session): JsonObject {
  const shipments = shipmentsOf(basket);
  const destination = destinationOf(shipments[0]);
  return {
    status: basket.status,
    currency: basket.currency,
    lines: basket.line_items.map(({ id, item, quantity }) => ({
      id,
      title: item.title,
      price: item.price,
      quantity,
      quantity_unit: item.quantity_unit,
    })),
    unsold_lines: state.view.unsold?.map(({ id, item }) => ({ id, title: item.title })),
    discount_codes: basket.discounts?.codes,
    email: basket.buyer?.email,
    address: destination && addressLines(destination),
    methods: methodsOf(basket).map((method) => ({
      id: method.id,
      type: method.type,
      line_ids: method.line_item_ids,
      destination: onOneLine(destinationOf(method)),
    })),
    shipping_options: shipments
      .flatMap(({ groups = [] }) => groups)
      .flatMap((group) =>
        group.options.map((option) => ({
          id: option.id,
          group_id: group.id,
          title: option.title,
          price: totalOf(option),
          selected: option.id === group.selected_option_id,
        })),
      ),
    totals: basket.totals,
    messages: basket.messages?.map(({ content }) => content),
    buyer_must_review_changes: needsReview || undefined,
    order: basket.order?.label,
  };
}

export async function changeForAgent(session: Session, change: (request: UpdateRequest) => void): Promise<JsonObject> {
  await session.changeForAgent(change);
  return summaryOf(session);
}

/** As the form trims what is typed. */
export const trimmed = <Texts extends object>(texts: Texts): Texts =>
  Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, text.trim() || undefined])) as Texts;

export function parametersOf(properties: Record<string, JsonObject>, ...required: string[]): JsonObject {
  return { type: "object", properties, required, additionalProperties: false };
}

export const text = (description: string): JsonObject => ({ type: "string", maxLength: 255, description });
