import { expect, test } from "vitest";
import { hasAuthority } from "./authority.ts";

test.each([
  ["dev.ucp.shopping.checkout", "https://ucp.dev/a.json", true],
  ["dev.ucp.shopping.checkout", "https://shopping.UCP.dev.:8443/a.json", true],
  ["com.example.pay", "https://pay.example.com/a.json", true],
  ["com.example.pay", "https://cdn.example.com/a.json", false],
  ["com.examplecorp.pay", "https://example.com/a.json", false],
  ["dev.ucp.shopping.checkout", "http://ucp.dev/a.json", false],
  ["dev.ucp.shopping.checkout", "https://ucp.dev@other.example/a.json", false],
  ["dev.ucp.shopping.checkout", "https://user@ucp.dev/a.json", false],
  ["dev.ucp.shopping.checkout", "https://dev/a.json", false],
  ["10.113.0.203.pay", "https://203.0.113.10/a.json", false],
  ["dev.ucp.shopping.checkout", "a.json", false],
])("%s defined at %s: %s", (name, url, expected) => {
  expect(hasAuthority(name, url)).toBe(expected);
});
