// The business's side of the Embedded Protocol: how it is advertised, and how a host proves itself.
import {
  type Delegation,
  type JsonObject,
  type Jwk,
  type Release,
  type ServiceEntry,
  SHOPPING,
  serviceEntry,
} from "@tillgate/protocol";
import { isSignedBy, readJwt } from "@tillgate/signing";
import type { Runtime } from "../../kernel/runtime.ts";
import type { OwnedRecord } from "../../ports/records/record.ts";

const COLOR_SCHEMES = ["light", "dark"];
const LONGEST_TOKEN_SECONDS = 900;
const CLOCK_SKEW_SECONDS = 60;

/** Undefined where our own page is not what `continue_url` leads to. UCP defines no delegation for a cart. */
export function delegationsFor(
  { embedding, links, handoff }: Runtime,
  resource: string,
): readonly Delegation[] | undefined {
  if (!embedding || (resource !== "cart" && resource !== "checkout") || links?.storefront?.[resource]) return undefined;
  if (resource === "cart") return [];
  return handoff ? undefined : embedding.delegate;
}

export function embeddedServices(runtime: Runtime, release: Release): ServiceEntry[] {
  const delegate = delegationsFor(runtime, "checkout") ?? delegationsFor(runtime, "cart");
  return delegate ? [{ ...serviceEntry(release, "embedded"), config: { delegate, color_scheme: COLOR_SCHEMES } }] : [];
}

/** For the `ucp` member of an answer that has a `continue_url`. */
export function embeddedBinding(runtime: Runtime, { version }: Release, resource: string): JsonObject {
  const delegate = delegationsFor(runtime, resource);
  const config = { delegate, color_scheme: COLOR_SCHEMES };
  return delegate ? { services: { [SHOPPING]: [{ version, transport: "embedded", config }] } } : {};
}

/** Whether the platform that owns the resource has signed this token, for that resource and for now. */
export async function isOwnersToken(
  { publicUrl, now }: Runtime,
  { id, owner: { platform } }: OwnedRecord,
  token: string,
  keyOf: (platform: string, kid: string) => Promise<Jwk | undefined>,
): Promise<boolean> {
  const jwt = readJwt(token);
  if (!jwt || platform === undefined) return false;
  const { kid } = jwt.header;
  const { aud, sub, exp } = jwt.claims;
  const secondsLeft = typeof exp === "number" ? exp - now() / 1000 : 0;
  const isCurrent = secondsLeft > 0 && secondsLeft <= LONGEST_TOKEN_SECONDS + CLOCK_SKEW_SECONDS;
  if (!isCurrent || sub !== id || aud !== new URL(publicUrl).origin || typeof kid !== "string") return false;
  const key = await keyOf(platform, kid);
  return key !== undefined && isSignedBy(jwt, key);
}
