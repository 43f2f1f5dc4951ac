import { expect, it } from "vitest";
import { forPeople } from "./plain-faults.ts";

it.each([
  ["$.tracking_url: must be a whole link", "The tracking URL must be a whole link"],
  ["$.line_items[0].quantity: Too small", "The quantity is not accepted. Too small"],
  ["$.items[3]: needs either set or add", "The entry needs either set or add"],
  ["$: needs either amount or all", "The request needs either amount or all"],
  ["$20.00: too much", "$20.00: too much"],
  ["Order #1 has been canceled.", "Order #1 has been canceled."],
])("says %j as %j", (content, expected) => {
  expect(forPeople(content)).toBe(expected);
});
