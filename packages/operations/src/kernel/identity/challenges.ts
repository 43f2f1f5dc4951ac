// The refusals that send a platform to link a customer's account (RFC 6750 section 3, RFC 9728 section 5.1).
import { Fault } from "@tillgate/protocol";
import type { Runtime } from "../runtime.ts";
import type { Caller } from "./caller.ts";

type Issuer = Pick<Runtime, "publicUrl">;

function challenge({ publicUrl }: Issuer, parameters: Record<string, string>): string {
  const { origin } = new URL(publicUrl);
  const all = {
    realm: publicUrl,
    ...parameters,
    resource_metadata: `${origin}/.well-known/oauth-protected-resource${publicUrl.slice(origin.length)}`,
  };
  return `Bearer ${Object.entries(all)
    .map(([name, value]) => `${name}="${value}"`)
    .join(", ")}`;
}

export function invalidToken(issuer: Issuer, content: string): Fault {
  return new Fault("identity_required", content, { challenge: challenge(issuer, { error: "invalid_token" }) });
}

/** Throws unless the call is made for a customer who has allowed this. */
export function requireScope(issuer: Issuer, { customer, scopes }: Caller, scope: string): void {
  if (!customer) {
    const content = `This needs the token of a customer who has linked their account and allowed ${scope}.`;
    throw new Fault("identity_required", content, { challenge: challenge(issuer, { scope }) });
  }
  if (scopes?.includes(scope)) return;
  throw new Fault("insufficient_scope", `The customer has not allowed ${scope}.`, {
    challenge: challenge(issuer, { error: "insufficient_scope", scope }),
  });
}
