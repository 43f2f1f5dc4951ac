import { expect, it } from "vitest";
import { CARRIER_NAMES, knownTracking } from "./carriers.ts";

it.each([
  ["ups ground", "1z 999", "ups ground https://www.ups.com/track?tracknum=1Z999"],
  [undefined, "1Z5R89390357567127", "UPS https://www.ups.com/track?tracknum=1Z5R89390357567127"],
  [undefined, "RB123456785GB", "Royal Mail https://www.royalmail.com/track-your-item#/tracking-results/RB123456785GB"],
  [
    "ヤマト運輸",
    "１２３４-５６７８-９０１２",
    "ヤマト運輸 https://member.kms.kuronekoyamato.co.jp/parcel/detail?pno=123456789012",
  ],
])("knows %s %s", (carrier, number, expected) => {
  expect(Object.values(knownTracking(carrier, number)).join(" ")).toBe(expected);
});

it.each([
  [undefined, "123456789012"],
  ["Upstate Couriers", "1Z5R89390357567127"],
  ["Correos Express", "123"],
  ["UPS", "1Z&next=elsewhere"],
  ["UPS", ""],
])("does not guess at %s %j", (carrier, number) => {
  expect(knownTracking(carrier, number)).toBeUndefined();
});

it("gives each carrier that it offers a page of its own", () => {
  const pages = CARRIER_NAMES.map((name) => new URL(knownTracking(name, "1").tracking_url).href);
  expect(new Set(pages).size).toBe(CARRIER_NAMES.length);
});
