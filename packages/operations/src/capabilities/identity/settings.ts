// What the merchant decides about their customers' accounts.
import type { ScopeChoices } from "./scopes.ts";

export interface OpenIdSettings {
  issuer: string;
  clientId: string;
  clientSecret?: string;
}

export interface CustomerSettings extends ScopeChoices {
  /** Whether a code sent by email is enough to sign in. */
  emailCodes: boolean;
  /** The merchant's own provider. */
  openid?: OpenIdSettings;
}
