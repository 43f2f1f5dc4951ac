import { expect, test } from "vitest";
import { TAX_HEADER } from "../test/pricing.ts";
import { taxRatesIn } from "./tax-file.ts";

const read = (...lines) => taxRatesIn("rates.csv", Buffer.from(lines.join("\r\n")));
const ROW = "US,MA,01001...01099;02108,,6.2500,Tax,1,0,1,";
const GERMAN =
  "Ländercode;Bundesland-Code;PLZ;Ort;Steuersatz %;Steuerbezeichnung;Priorität;Zusammengesetzt;Versand;Steuerklasse";

test.each([
  ["a mark, a title and empty rows", ["\uFEFFRates of 2026,,,,,,,,,", "", TAX_HEADER, ",,,,,,,,,", ROW]],
  ["German headers and a decimal comma", [GERMAN, 'US;MA;"01001...01099;02108";;6,25;Tax;1;0;1;']],
  [
    "stars, words and names",
    [TAX_HEADER.toUpperCase(), "usa,Massachusetts,01001…01099; 02108,*,6.25%,Tax,1,no,TRUE,Standard"],
  ],
  ["zeros that were dropped", [TAX_HEADER, "US,MA,1001...1099;2108,,6.25,Tax,1,0,1"]],
  [
    "binary noise and a spreadsheet's own yes and no",
    [TAX_HEADER, "US,MA,01001...01099;02108,,6.249999999999999,Tax,1.0,FALSCH,WAHR,"],
  ],
  ["an exponent and full-width digits", [TAX_HEADER, "US,MA,01001...01099;０２１０８,,6.25E+00,Tax,１,0,1,"]],
  ["a repeated header", [TAX_HEADER, TAX_HEADER, ROW]],
  [
    "columns in another order, and one more",
    [
      "Note,Rate,Country,State,ZIP,City,Name,Priority,Compound,Shipping,Class",
      "x,6.25,US,MA,01001...01099;02108,,Tax,1,0,1,",
    ],
  ],
])("reads a file with %s as the clean one", (_name, lines) => {
  expect(read(...lines)).toEqual(read(TAX_HEADER, ROW));
});

test("WooCommerce's zero rate is one class in every language", () => {
  const rows = ["zero-rate", "taux-zero", "Steuerfreie"].map((name) => `FR,,,,0,TVA,1,0,1,${name}`);
  expect(read(TAX_HEADER, ...rows).map(({ taxClass }) => taxClass)).toEqual(["zero", "zero", "zero"]);
});

test("reads WooCommerce's codes of prefectures", () => {
  expect(read(TAX_HEADER, "JP,JP13,,,10,,1,0,1,")).toMatchObject([{ region: "13", partsPerMillion: 100_000 }]);
});

test.each([
  ["XX,,,,5,Tax,1,0,1,", 'line 2, column "Country code": "XX" is not a country'],
  ["US,ZZ,,,5,Tax,1,0,1,", '"ZZ" is not a region of US'],
  [",CA,,,5,Tax,1,0,1,", "needs one country"],
  ["US,CA,90210-90299,,5,Tax,1,0,1,", "90210...90299"],
  ["US,CA,,,,Tax,1,0,1,", 'column "Rate %": "" is not a percentage'],
  ["US,CA,,,7,25,Tax,1,0,1,", '"Tax" is not a whole number'],
  ["US,CA,,,7,Tax,1,0,1,,more", "more cells than the header"],
  ["US,CA,,,7,Tax", "fewer cells than the header"],
  ["US,CA,,,7,Tax,1,0,maybe,", "neither 1 nor 0"],
  ["", "no rates"],
])("refuses the row %s", (row, message) => {
  expect(() => read(TAX_HEADER, row)).toThrow(message);
});

test.each([[ROW], ["US,MA,K1A,Boston,6.25,Tax,1,0,1,x"], ["State,ZipCode,Rate"]])("refuses the header %s", (first) => {
  expect(() => read(first, ROW)).toThrow("Begin the file with: Country code,");
});
