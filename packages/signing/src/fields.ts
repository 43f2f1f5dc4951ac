// Reads the structured fields that signatures use.
import { Fault, type FaultCode } from "@tillgate/protocol";
import { type Dictionary, parseDictionary } from "structured-headers";

/** An absent field is an empty dictionary; a malformed one is the given fault. */
export function dictionaryField(headers: Headers, name: string, code: FaultCode): Dictionary {
  try {
    return parseDictionary(headers.get(name) ?? "");
  } catch (cause) {
    throw new Fault(code, `The ${name} header is not an RFC 8941 dictionary.`, { cause });
  }
}

export function bytesOf(member: unknown): Buffer | undefined {
  return member instanceof ArrayBuffer ? Buffer.from(member) : undefined;
}
