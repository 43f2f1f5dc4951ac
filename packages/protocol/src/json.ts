// Reading the JSON that callers send, within the limits, and naming places in it.
import { Fault } from "./faults.ts";
import { LIMITS } from "./limits.ts";

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

const utf8 = new TextDecoder("utf-8", { fatal: true });

const [QUOTE, BACKSLASH, COMMA, LIST, OBJECT] = [0x22, 0x5c, 0x2c, 0x5b, 0x7b];

/** From the bytes, because building the values is the dear part. An empty object or list counts as having one. */
function countMembers(bytes: Uint8Array): number {
  let members = 0;
  for (let at = 0, isInString = false; at < bytes.length && members <= LIMITS.members; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) isInString = !isInString;
    else if (isInString) at += Number(byte === BACKSLASH);
    else if (byte === COMMA || byte === LIST || byte === OBJECT) members++;
  }
  return members;
}

function tooManyMembers(): Fault {
  return new Fault("request_too_large", `The body has more than the limit of ${LIMITS.members} members.`);
}

export function parseJson(bytes: Uint8Array): unknown {
  if (bytes.length > LIMITS.members && countMembers(bytes) > LIMITS.members) throw tooManyMembers();
  let value: unknown;
  try {
    value = JSON.parse(utf8.decode(bytes));
  } catch (error) {
    // The parser's own message quotes the input, which may hold a payment credential.
    const place = /at position \d+/.exec(String(error))?.[0];
    throw new Fault("invalid_json", `The body is not valid UTF-8 JSON${place ? ` ${place}` : ""}.`);
  }
  check(value, []);
  return value;
}

/** Parses strings within one input that hold JSON. They share one limit, or each would add its own to the body's. */
export function embeddedJsonParser(): (text: string, place: PropertyKey[]) => unknown {
  let members = 0;
  return (text, place) => {
    members += countMembers(new TextEncoder().encode(text));
    if (members > LIMITS.members) throw tooManyMembers();
    let value: unknown;
    try {
      value = JSON.parse(text);
    } catch {
      const path = jsonPath(place);
      throw new Fault("invalid_request", `${path}: is a string that is not valid JSON. Send the value itself`, {
        path,
      });
    }
    check(value, place);
    return value;
  };
}

function check(value: unknown, place: PropertyKey[]): void {
  if (typeof value === "number" && !Number.isFinite(value)) {
    const path = jsonPath(place);
    throw new Fault("invalid_request", `${path}: is too large a number`, { path });
  }
  if (typeof value !== "object" || value === null) return;
  if (place.length >= LIMITS.nesting) {
    throw new Fault("request_too_large", `The body nests deeper than the limit of ${LIMITS.nesting} levels.`);
  }
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    place.push(key);
    check((value as JsonObject)[key], place);
    place.pop();
  }
}

/** Many serializers write null for a member that is not set, so a null member counts as absent. */
export function withoutNulls(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutNulls);
  if (!isObject(value)) return value;
  const kept: JsonObject = {};
  for (const name of Object.keys(value)) {
    // Assigning this one would set the prototype, and no schema has such a member.
    if (value[name] !== null && name !== "__proto__") kept[name] = withoutNulls(value[name]);
  }
  return kept;
}

/** The RFC 9535 path of a member, such as `$.line_items[0].quantity`. */
export function jsonPath(segments: readonly PropertyKey[]): string {
  const steps = segments.map((segment) => {
    if (typeof segment === "number") return `[${segment}]`;
    const name = String(segment);
    return /^[A-Za-z_]\w*$/.test(name) ? `.${name}` : `[${JSON.stringify(name)}]`;
  });
  return `$${steps.join("")}`;
}
