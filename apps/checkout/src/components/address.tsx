// Where the goods go: typed here, picked from the platform's addresses, or left to the host.
import type { PostalAddress } from "@tillgate/protocol";
import { addressLines } from "@tillgate/protocol/address";
import { defineTool } from "@tillgate/tools";
import { useToolProvider } from "@tillgate/tools/react";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { usePage } from "../context.ts";
import type { Host } from "../embedded/host.ts";
import { destinationOf, fieldOf, shippingOf } from "../session/reading.ts";
import { destinationIn, shippingIn } from "../session/requests.ts";
import { changeForAgent, parametersOf, text } from "../session/tools.ts";
import { Choices } from "./choices.tsx";
import { Field, type FormPart } from "./field.tsx";
import { Section } from "./frame.tsx";

const ADDRESS_PARAMETERS = parametersOf(
  {
    first_name: text("The recipient's first name."),
    last_name: text("The recipient's last name."),
    street_address: text("Street and number."),
    extended_address: text("Apartment, suite or care-of."),
    address_locality: text("City or town."),
    address_region: text("State or province, such as CA."),
    postal_code: text("Postal code."),
    address_country: text("ISO 3166-1 code, such as US."),
    phone_number: text("For the carrier."),
  },
  "street_address",
  "address_locality",
  "address_country",
);

export function WrittenAddress({ address }: { address: PostalAddress }): JSX.Element {
  return <address>{addressLines(address).join("\n")}</address>;
}

function useCountries(): [string, string][] {
  const { countries } = usePage().boot;
  return useMemo(() => {
    const names = new Intl.DisplayNames("en", { type: "region" });
    const named = countries.map((code): [string, string] => [code, names.of(code) ?? code]);
    return named.sort(([, a], [, b]) => a.localeCompare(b, "en"));
  }, [countries]);
}

function AddressForm(part: FormPart): JSX.Element {
  const { session } = part;
  useToolProvider("address", {
    description: "Where the goods go",
    tools: [
      defineTool<PostalAddress>({
        name: "set",
        description: "Replaces the shipping address. The answer has the shipping options and the tax for it.",
        parameters: ADDRESS_PARAMETERS,
        execute: (address) =>
          changeForAgent(session, (request) => {
            shippingIn(request).destinations = [{ ...address, id: destinationIn(request).id }];
          }),
      }),
    ],
  });
  const { destinations = [], selected_destination_id } = shippingOf(session.basket) ?? {};
  const select = (id: string): Promise<void> =>
    session.attempt(() =>
      session.update((request) => Object.assign(shippingIn(request), { selected_destination_id: id })),
    );
  return (
    <>
      {destinations.length > 1 && (
        <Choices
          label="Saved addresses"
          options={destinations.map((each) => ({ id: each.id, title: addressLines(each).join(", ") }))}
          selected={selected_destination_id}
          onSelect={select}
        />
      )}
      <div class="fields">
        <Field
          {...part}
          name="address.address_country"
          label="Country"
          autocomplete="shipping country"
          options={useCountries()}
          required
        />
        <Field {...part} name="address.first_name" label="First name" autocomplete="shipping given-name" half />
        <Field {...part} name="address.last_name" label="Last name" autocomplete="shipping family-name" half />
        <Field
          {...part}
          name="address.street_address"
          label="Street address"
          autocomplete="shipping address-line1"
          required
        />
        <Field
          {...part}
          name="address.extended_address"
          label="Apartment or suite (optional)"
          autocomplete="shipping address-line2"
        />
        <Field
          {...part}
          name="address.address_locality"
          label="City"
          autocomplete="shipping address-level2"
          required
          half
        />
        <Field
          {...part}
          name="address.address_region"
          label="State or province"
          autocomplete="shipping address-level1"
          half
        />
        <Field {...part} name="address.postal_code" label="Postal code" autocomplete="shipping postal-code" half />
        <Field
          {...part}
          name="address.phone_number"
          label="Phone (optional)"
          type="tel"
          autocomplete="shipping tel"
          half
        />
      </div>
    </>
  );
}

function HostsAddress({ session, showsErrors, host }: FormPart & { host: Host }): JSX.Element {
  const destination = destinationOf(session.basket);
  const flaws = session.basket.messages?.filter((message) => fieldOf(message)?.startsWith("address.")) ?? [];
  const error = destination ? flaws.map(({ content }) => content).join(" ") : showsErrors && "An address is needed.";
  return (
    <>
      <div class="delegated">
        {destination ? <WrittenAddress address={destination} /> : <span class="hint">No address yet</span>}
        <button
          type="button"
          data-needs-attention={error || undefined}
          onClick={() => session.attempt(() => host.changeAddress())}
        >
          {destination ? "Change address" : "Choose address"}
        </button>
      </div>
      {error && <p class="field-error">{error}</p>}
    </>
  );
}

export function Address(part: FormPart): JSX.Element {
  const { host } = usePage();
  return (
    <Section title="Shipping address">
      {host?.handles("fulfillment.address_change") ? <HostsAddress {...part} host={host} /> : <AddressForm {...part} />}
    </Section>
  );
}
