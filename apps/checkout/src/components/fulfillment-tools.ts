// The tools with which an agent says where the goods go, and how.
import type { PostalAddress } from "@tillgate/protocol";
import { defineTool } from "@tillgate/tools";
import { useToolProvider } from "@tillgate/tools/react";
import { shipmentsOf } from "../session/reading.ts";
import { destinationIn, methodIn } from "../session/requests.ts";
import type { Session } from "../session/session.ts";
import { changeForAgent, parametersOf, text, trimmed } from "../session/tools.ts";
import { choosing } from "./shipping.tsx";

const ADDRESS_MEMBERS = {
  first_name: text("The recipient's first name. The buyer cannot pay until the recipient has a name."),
  last_name: text("The recipient's last name."),
  street_address: text("Street and number."),
  extended_address: text("Apartment, suite or care-of."),
  address_locality: text("City or town."),
  address_region: text("State or province, such as CA."),
  postal_code: text("Postal code."),
  address_country: text("ISO 3166-1 code, such as US."),
  phone_number: text("For the carrier."),
};

const oneOf = (ids: string[], description: string): Record<string, unknown> => ({
  type: "string",
  description,
  ...(ids.length > 0 && { enum: [...new Set(ids)] }),
});

export function useAddressTool(session: Session, isHosts: boolean): void {
  const ids = shipmentsOf(session.basket).map(({ id }) => id);
  const tool = defineTool<PostalAddress & { method_id?: string }>({
    name: "set",
    description: "Replaces the shipping address. The answer has the shipping options and the tax for it.",
    parameters: parametersOf(
      { ...ADDRESS_MEMBERS, method_id: oneOf(ids, "Which shipment it is for. By default, the first.") },
      "street_address",
      "address_locality",
      "address_country",
    ),
    enabled: ids.length > 0 && !isHosts,
    disabledReason: "Nothing ships, or the app around this page chooses the address.",
    execute: ({ method_id = ids[0], ...address }) =>
      changeForAgent(session, (request) => {
        const method = methodIn(request, method_id);
        const { id, first_name, last_name } = destinationIn(method);
        const isNamed = "first_name" in address || "last_name" in address;
        method.destinations = [{ ...(!isNamed && { first_name, last_name }), ...trimmed(address), id }];
      }),
  });
  useToolProvider("address", { description: "Where the goods go", tools: [tool] }, [JSON.stringify(ids)]);
}

export function useShippingTool(session: Session): void {
  const groups = shipmentsOf(session.basket).flatMap((method) => method.groups ?? []);
  const groupIds = groups.map(({ id }) => id);
  const optionIds = groups.flatMap(({ options }) => options.map(({ id }) => id));
  const tool = defineTool<{ option_id: string; group_id?: string }>({
    name: "choose",
    description: "Chooses one of the shipping options.",
    parameters: parametersOf(
      {
        option_id: oneOf(optionIds, "The id of one of the options."),
        group_id: oneOf(groupIds, "Which parcel it is for. By default, the first that has this option."),
      },
      "option_id",
    ),
    enabled: optionIds.length > 0,
    disabledReason: "There is no address yet that the shop delivers to.",
    execute({ option_id, group_id }) {
      const offering = groups.find(({ options }) => options.some(({ id }) => id === option_id));
      return changeForAgent(session, choosing(session, group_id ?? offering?.id, option_id));
    },
  });
  const offered = JSON.stringify(groups.map(({ id, options }) => [id, options.map((option) => option.id)]));
  useToolProvider("shipping", { description: "How the goods travel", tools: [tool] }, [offered]);
}
