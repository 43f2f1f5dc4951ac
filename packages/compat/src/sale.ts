// Translates baskets and quotes between version 1 and the plural sale. Members that neither knows pass through.
import {
  type Basket,
  flawIn as flawInPlural,
  groupLines,
  type Quote,
  type QuotedGroup,
  type SaleContext,
  SHIPPING_GROUP,
  type Tax,
  taxIn,
} from "@tillgate/operations";
import { Fault } from "@tillgate/protocol";
import type * as v1 from "./shop-v1.ts";

export function liftBasket(
  { destination, shippingOptionId: optionId, ...rest }: v1.Basket,
  context: SaleContext,
): Basket {
  const hasChosen = destination !== undefined || optionId !== undefined;
  return {
    context,
    groups: hasChosen ? [{ id: SHIPPING_GROUP, method: "shipping", destination, optionId }] : [],
    ...rest,
  };
}

/** Only the first group is left. */
export function lowerBasket({ context: _, groups: [group], ...rest }: Basket): v1.Basket {
  return { destination: group?.destination, shippingOptionId: group?.optionId, ...rest };
}

/** What version 1 cannot say must be refused, or the shop would sell something else than was asked for. */
export function assertSingular({ groups, lines }: Basket): void {
  const [group, another] = groups;
  const isWhole = !group?.lineIds || lines.every(({ id }) => group.lineIds?.includes(id));
  if (another || !isWhole || (group && group.method !== "shipping")) {
    throw new Fault("invalid_request", "This shop ships a whole order to one address.");
  }
  if (lines.some(({ unit }) => unit)) throw new Fault("invalid_request", "This shop sells by the piece.");
}

/** Members of a shop's own that have the plural quote's names are kept aside, and given back to it. */
type Displaced = { taxes?: unknown; groups?: unknown };

export function liftQuote(quote: v1.Quote & Displaced, { groups: asked }: Pick<Basket, "groups">): Quote {
  const {
    shippingOptions: options,
    shipping: option,
    addressProblem,
    tax,
    includedTax,
    taxes: ownTaxes,
    groups: ownGroups,
    ...rest
  } = quote;
  // By name, because they may be getters.
  const { currency, lines, discounts, rejectedCodes, fees, total, state } = quote;
  const displaced = (ownTaxes ?? ownGroups) === undefined ? undefined : { taxes: ownTaxes, groups: ownGroups };
  const ships = quote.lines.some(({ requiresShipping }) => requiresShipping);
  const groups = groupLines(asked, quote.lines).map(
    (group): QuotedGroup =>
      group.method === "none" ? { options: [], ...group } : { options, option, addressProblem, ...group },
  );
  // A back end may charge for delivery although nothing ships.
  if (!ships && (option || options?.length)) {
    groups.unshift({ id: SHIPPING_GROUP, method: "shipping", ...asked[0], lineIds: [], options, option });
  }
  const taxes: Tax[] = [];
  if (tax !== undefined) taxes.push({ amount: tax, included: false });
  if (includedTax !== undefined) taxes.push({ amount: includedTax, included: true });
  const known = { currency, lines, groups, discounts, rejectedCodes, fees, taxes, total, state };
  return Object.assign(rest, known, { displaced, addressProblem: ships ? undefined : addressProblem });
}

export function lowerQuote(quote: Quote & { displaced?: Displaced }): v1.Quote {
  const { groups, taxes: _, displaced, ...rest } = quote;
  const shipped = groups.find(({ method }) => method === "shipping");
  const optional = {
    shipping: shipped?.option,
    addressProblem: shipped?.addressProblem ?? quote.addressProblem,
    tax: taxIn(quote, "on top"),
    includedTax: taxIn(quote, "included"),
  };
  // A shop gets back the quote that it gave, without members that it left out.
  const members = Object.entries({ ...rest, ...displaced, ...optional, shippingOptions: shipped?.options ?? [] });
  return Object.fromEntries(members.filter(([, value]) => value !== undefined)) as unknown as v1.Quote;
}

/** Says what is wrong with a quote of version 1, if anything. */
export function flawIn(quote: v1.Quote): string | undefined {
  return flawInPlural(liftQuote(quote, { groups: [] }));
}
