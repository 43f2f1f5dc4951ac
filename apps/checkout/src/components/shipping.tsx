// How the goods travel: an option for each parcel.
import type { FulfillmentMethod } from "@tillgate/protocol";
import type { JSX } from "preact";
import { listOf } from "../quantities.ts";
import { type Group, linesOf, methodMessage, methodsOf, totalOf } from "../session/reading.ts";
import { methodIn, type UpdateRequest } from "../session/requests.ts";
import type { Session } from "../session/session.ts";
import { money, say } from "../words.ts";
import { SavedChoices } from "./choices.tsx";
import { Attention, Section } from "./frame.tsx";

interface Props {
  session: Session;
  method: FulfillmentMethod;
}

/** A request names all of a method's parcels, and the others keep what they have by the time it is sent. */
export const choosing =
  (session: Session, groupId: string | undefined, optionId: string) =>
  (request: UpdateRequest): void => {
    const method = methodsOf(session.basket).find(({ groups }) => groups?.some(({ id }) => id === groupId));
    const asked = methodIn(request, method?.id);
    asked.groups = (asked.groups ?? method?.groups)?.map(({ id, selected_option_id }) => ({
      id,
      selected_option_id: id === groupId ? optionId : selected_option_id,
    }));
  };

function Options({ session, group, label }: { session: Session; group: Group; label: string }): JSX.Element {
  const choices = group.options.map((option) => ({
    id: option.id,
    title: option.title,
    // It tells when the goods arrive.
    detail: option.description?.plain,
    aside: totalOf(option) === 0 ? say("page.shipping.free") : money(totalOf(option), session.basket.currency),
  }));
  return (
    <>
      <SavedChoices
        session={session}
        control={`option.${group.id}`}
        label={label}
        options={choices}
        selected={group.selected_option_id}
        choosing={(id) => choosing(session, group.id, id)}
      />
      <Attention>{group.selected_option_id ? undefined : say("page.shipping.needed")}</Attention>
    </>
  );
}

export function Shipping({ session, method }: Props): JSX.Element {
  const { basket } = session;
  const { groups = [], destinations = [] } = method;
  const selected = destinations.findIndex(({ id }) => id === method.selected_destination_id);
  const refusal = methodMessage(basket, method, `destinations[${selected}]`)?.content;
  const hasOptions = groups.some(({ options }) => options.length > 0);
  return (
    <Section title={say("page.shipping.title")}>
      {hasOptions &&
        groups.map((group, index) => {
          const isParcel = groups.length > 1;
          const label = isParcel ? say("page.shipping.parcel", { number: index + 1 }) : say("page.shipping.option");
          return (
            <div key={group.id} class="parcel">
              {isParcel && <h3>{label}</h3>}
              {isParcel && <p class="hint">{listOf(linesOf(basket, group))}</p>}
              {group.options.length > 0 && <Options session={session} group={group} label={label} />}
            </div>
          );
        })}
      {!hasOptions && !refusal && <p class="placeholder">{say("page.shipping.awaits_address")}</p>}
      <Attention>{refusal}</Attention>
    </Section>
  );
}
