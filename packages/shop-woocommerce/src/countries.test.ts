import { expect, it } from "vitest";
import { shipsTo } from "./countries.ts";

const SELLS = { allowed_countries: "specific", specific_allowed_countries: ["DE", "AT"] };
/** The store keeps a list that is no longer in use. */
const LISTED = { specific_ship_to_countries: ["DE"] };

it.each([
  ["all that it sells to", { ...SELLS, ...LISTED, ship_to_countries: "" }, ["DE", "AT"]],
  [
    "all but those it does not sell to",
    { allowed_countries: "all_except", all_except_countries: ["AT"] },
    ["DE", "CH"],
  ],
  ["all countries", { ...SELLS, ...LISTED, ship_to_countries: "all" }, ["DE", "AT", "CH"]],
  ["specific countries", { ...SELLS, ...LISTED, ship_to_countries: "specific" }, ["DE"]],
  ["specific countries, and names none", { ship_to_countries: "specific", specific_ship_to_countries: "" }, []],
])("knows the countries of a store that ships to %s", (_, values, expected) => {
  const options = new Map(Object.entries(values).map(([name, value]) => [`woocommerce_${name}`, value]));
  expect(["DE", "AT", "CH"].filter((country) => shipsTo(country, { options }))).toEqual(expected);
});
