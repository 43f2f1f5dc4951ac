// Puts an SD-JWT's disclosures in their places (RFC 9901, section 7.1).
// Not with @sd-jwt/core, which spells out the path of every disclosure: that makes a token's cost its size squared.
import { Fault, isObject, type JsonObject, LIMITS, parseJson } from "@tillgate/protocol";

/** One without a name is an element of an array. */
interface Disclosure {
  name?: string;
  value: unknown;
}

/** Gives a digest's disclosure. A decoy has none, and nor has a claim that is withheld. */
type Take = (digest: unknown) => Disclosure | undefined;

const RESERVED_NAMES: readonly unknown[] = ["_sd", "_sd_alg", "..."];

const incomplete = new WeakSet<readonly unknown[]>();

/** Whether a list among an SD-JWT's claims had an element that was not disclosed, or a decoy. */
export const hasWithheld = (list: readonly unknown[]): boolean => incomplete.has(list);

function refuse(): never {
  throw new Fault("invalid_request", "A disclosure is malformed, repeated or misplaced.");
}

function readDisclosure(encoded: string): Disclosure {
  const parts = parseJson(Buffer.from(encoded, "base64url"));
  if (!Array.isArray(parts) || typeof parts[0] !== "string") refuse();
  if (parts.length === 2) return { value: parts[1] };
  const [, name, value] = parts;
  return parts.length === 3 && typeof name === "string" && !RESERVED_NAMES.includes(name) ? { name, value } : refuse();
}

function elementsOf(array: readonly unknown[], take: Take): unknown[] {
  return array.flatMap((element) => {
    if (!isObject(element) || !("..." in element)) return [element];
    const disclosure = take(element["..."]);
    if (Object.keys(element).length > 1 || disclosure?.name !== undefined) refuse();
    return disclosure ? [disclosure.value] : [];
  });
}

function membersOf({ _sd: digests = [], ...plain }: JsonObject, take: Take): [string, unknown][] {
  if (!Array.isArray(digests) || "_sd_alg" in plain) refuse();
  const members = new Map(Object.entries(plain));
  for (const { name, value } of digests.flatMap((digest) => take(digest) ?? [])) {
    if (name === undefined || members.has(name)) refuse();
    members.set(name, value);
  }
  return [...members];
}

function revealed(value: unknown, take: Take, depth: number): unknown {
  if (typeof value !== "object" || value === null) return value;
  // Disclosures within disclosures are a way around the limit on each one's nesting.
  if (depth === LIMITS.nesting) refuse();
  const below = (inner: unknown): unknown => revealed(inner, take, depth + 1);
  if (Array.isArray(value)) {
    const elements = elementsOf(value, take).map(below);
    if (elements.length < value.length) incomplete.add(elements);
    return elements;
  }
  return Object.fromEntries(membersOf(value as JsonObject, take).map(([name, inner]) => [name, below(inner)]));
}

/** Undefined unless every disclosure is well formed, and has exactly one place. */
export function withDisclosures(
  { _sd_alg, ...claims }: JsonObject,
  disclosures: readonly string[],
  digestOf: (encoded: string) => string,
): JsonObject | undefined {
  const byDigest = new Map(disclosures.map((encoded) => [digestOf(encoded), encoded]));
  const seen = new Set<string>();
  let placed = 0;
  const take: Take = (digest) => {
    if (typeof digest !== "string" || seen.has(digest)) refuse();
    seen.add(digest);
    const encoded = byDigest.get(digest);
    if (encoded === undefined) return undefined;
    placed++;
    return readDisclosure(encoded);
  };
  try {
    const whole = revealed(claims, take, 0) as JsonObject;
    return placed === disclosures.length ? whole : undefined;
  } catch (error) {
    if (error instanceof Fault) return undefined;
    throw error;
  }
}
