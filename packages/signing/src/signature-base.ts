// RFC 9421 section 2: the bytes that a signature signs.
import { Fault } from "@tillgate/protocol";
import { type InnerList, type Item, isInnerList, serializeInnerList, serializeItem } from "structured-headers";
import { dictionaryField } from "./fields.ts";
import type { HttpMessage } from "./message.ts";

/** Section 2.2. */
function derivedValue(message: HttpMessage, name: string): string | undefined {
  if ("status" in message) return name === "@status" ? String(message.status) : undefined;
  const { method, url } = message;
  const values: Record<string, string> = {
    "@method": method,
    "@target-uri": url.href,
    "@authority": url.host,
    "@scheme": url.protocol.slice(0, -1),
    "@request-target": url.pathname + url.search,
    "@path": url.pathname,
    "@query": url.search || "?",
  };
  return values[name];
}

/** Section 2.1.2. */
function dictionaryMember(headers: Headers, name: string, key: string): string | undefined {
  const member = dictionaryField(headers, name, "signature_invalid").get(key);
  return member && (isInnerList(member) ? serializeInnerList(member) : serializeItem(member));
}

const LOWER_CASE_FIELD_NAME = /^[a-z0-9!#$%&'*+.^_`|~-]+$/;

/** Undefined for a component that the message lacks, or that has a parameter other than `key`. */
function componentValue(message: HttpMessage, [name, parameters]: Item): string | undefined {
  if (typeof name !== "string") return undefined;
  if (name.startsWith("@")) return parameters.size === 0 ? derivedValue(message, name) : undefined;
  if (!LOWER_CASE_FIELD_NAME.test(name)) return undefined;
  if (parameters.size === 0) return message.headers.get(name) ?? undefined;
  const key = parameters.get("key");
  return parameters.size === 1 && typeof key === "string" ? dictionaryMember(message.headers, name, key) : undefined;
}

/** Section 2.5. `input` is one member of `Signature-Input`. */
export function signatureBase(message: HttpMessage, input: InnerList): Buffer {
  const lines = new Map<string, string>();
  for (const component of input[0]) {
    const identifier = serializeItem(component);
    if (lines.has(identifier)) throw new Fault("signature_invalid", `The signature covers ${identifier} twice.`);
    const value = componentValue(message, component);
    if (value === undefined) {
      throw new Fault("signature_invalid", `The signature covers ${identifier}, which is absent or not supported.`);
    }
    lines.set(identifier, `${identifier}: ${value}\n`);
  }
  return Buffer.from(`${[...lines.values()].join("")}"@signature-params": ${serializeInnerList(input)}`, "latin1");
}
