// Where a shipment goes: typed here, picked from the platform's addresses, or left to the host.

import type { FulfillmentMethod } from "@tillgate/protocol";
import { hasName } from "@tillgate/protocol/address";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Host } from "../embedded/host.ts";
import { onOneLine } from "../places.ts";
import { destinationOf, fieldOf } from "../session/reading.ts";
import { selecting } from "../session/requests.ts";
import { say } from "../words.ts";
import { AddressFields, WrittenAddress } from "./address.tsx";
import { SavedChoices } from "./choices.tsx";
import type { FormPart } from "./field.tsx";
import { Section } from "./frame.tsx";
import { Problem } from "./problem.tsx";

export interface MethodPart extends FormPart {
  method: FulfillmentMethod;
}

function OwnAddress({ method, ...part }: MethodPart): JSX.Element {
  const { session } = part;
  const { destinations = [] } = method;
  return (
    <>
      {destinations.length > 1 && (
        <SavedChoices
          session={session}
          control={`destination.${method.id}`}
          label={say("page.destination.saved")}
          options={destinations.map((each) => ({ id: each.id, title: onOneLine(each) }))}
          selected={method.selected_destination_id}
          choosing={(id) => selecting(method.id, id)}
        />
      )}
      <AddressFields {...part} methodId={method.id} />
    </>
  );
}

function HostsAddress({ method, host, ...part }: MethodPart & { host: Host }): JSX.Element {
  const { session, showsErrors } = part;
  const { basket } = session;
  const destination = destinationOf(method);
  // The fields stay once they are filled.
  const asksName = useRef(false);
  asksName.current ||= destination !== undefined && !hasName(destination);
  const flaws = basket.messages?.filter((message) => fieldOf(basket, message)?.startsWith(`${method.id}.`)) ?? [];
  const error = destination
    ? flaws.map(({ content }) => content).join(" ")
    : showsErrors && say("page.destination.needed");
  return (
    <>
      <div class="delegated">
        {destination ? (
          <WrittenAddress address={destination} />
        ) : (
          <span class="hint">{say("page.destination.none")}</span>
        )}
        <button
          type="button"
          data-needs-attention={error || undefined}
          onClick={() => session.attempt(() => host.changeAddress(), "address")}
        >
          {say(destination ? "page.destination.change" : "page.destination.choose")}
        </button>
      </div>
      <Problem session={session} control="address" />
      {error && <p class="field-error">{error}</p>}
      {asksName.current && <AddressFields {...part} methodId={method.id} only={["first_name", "last_name"]} />}
    </>
  );
}

export function Destination({ host, ...part }: MethodPart & { host?: Host }): JSX.Element {
  return (
    <Section title={say("page.destination.title")}>
      {host ? <HostsAddress {...part} host={host} /> : <OwnAddress {...part} />}
    </Section>
  );
}
