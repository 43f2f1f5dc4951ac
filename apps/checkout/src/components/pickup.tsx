// The choice between delivery and pickup, and of where to pick up.
import type { MethodRequest } from "@tillgate/protocol";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { onOneLine } from "../places.ts";
import { isPickup, methodMessage, optionOf } from "../session/reading.ts";
import { methodIn, selecting, type UpdateRequest } from "../session/requests.ts";
import { say } from "../words.ts";
import { SavedChoices } from "./choices.tsx";
import type { MethodPart } from "./destination.tsx";
import { Attention, Section } from "./frame.tsx";

const TYPES = ["shipping", "pickup"] as const;

export function MethodChoice({ session, method }: MethodPart): JSX.Element | null {
  // A checkout keeps only the method that it has now, so the page holds on to what was entered for the other.
  const entered = useRef<Record<string, MethodRequest>>({});
  const pickup = session.basket.fulfillment?.available_methods?.find(isPickup);
  if (!isPickup(method) && !method.line_item_ids.some((id) => pickup?.line_item_ids.includes(id))) return null;

  const switching =
    (type: string) =>
    (request: UpdateRequest): void => {
      const asked = methodIn(request, method.id);
      const { destinations, selected_destination_id } = asked;
      entered.current[asked.type ?? ""] = { destinations, selected_destination_id };
      Object.assign(
        asked,
        { type, destinations: undefined, selected_destination_id: undefined },
        entered.current[type],
      );
    };
  return (
    <Section title={say("page.method.title")}>
      <SavedChoices
        session={session}
        control={`type.${method.id}`}
        label={say("page.method.title")}
        options={TYPES.map((type) => ({ id: type, title: say(`page.method.${type}`) }))}
        selected={method.type}
        choosing={switching}
      />
    </Section>
  );
}

export function PickupLocation({ session, showsErrors, method }: MethodPart): JSX.Element {
  const { destinations = [], groups = [] } = method;
  const message = methodMessage(session.basket, method, "selected_destination_id");
  const isOpen = message?.code === "missing";
  return (
    <Section title={say("page.pickup.title")}>
      <SavedChoices
        session={session}
        control={`destination.${method.id}`}
        label={say("page.pickup.title")}
        options={destinations.map(({ id, name = id, address }) => ({ id, title: name, detail: onOneLine(address) }))}
        selected={method.selected_destination_id}
        choosing={(id) => selecting(method.id, id)}
      />
      <Attention>{isOpen ? (showsErrors ? say("page.pickup.needed") : undefined) : message?.content}</Attention>
      <p class="hint">{groups.map((group) => optionOf(group)?.description?.plain)}</p>
    </Section>
  );
}
