// Reads the structured fields that signatures use.
import { Fault, type FaultCode } from "@tillgate/protocol";
import { LRUCache } from "lru-cache";
import { type Dictionary, parseDictionary } from "structured-headers";
import type { Fields } from "./message.ts";

/** An absent field is an empty dictionary; a malformed one is the given fault. */
export function dictionaryField(headers: Fields, name: string, code: FaultCode): Dictionary {
  try {
    return parseDictionary(headers.get(name) ?? "");
  } catch (cause) {
    throw new Fault(code, `The ${name} header is not an RFC 8941 dictionary.`, { cause });
  }
}

/** A caller sends the same UCP-Agent with every call, and the same Signature-Input all through a second. */
const recent = new LRUCache<string, Dictionary>({
  max: 256,
  maxEntrySize: 1024,
  sizeCalculation: (_, text) => text.length + 1,
});

/** As `dictionaryField`, for a field that repeats. The result is shared, and must not be changed. */
export function repeatingField(headers: Fields, name: string, code: FaultCode): Dictionary {
  const text = headers.get(name) ?? "";
  const known = recent.get(text);
  if (known) return known;
  const dictionary = dictionaryField(headers, name, code);
  recent.set(text, dictionary);
  return dictionary;
}

export function bytesOf(member: unknown): Buffer | undefined {
  return member instanceof ArrayBuffer ? Buffer.from(member) : undefined;
}
