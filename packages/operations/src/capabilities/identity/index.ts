// What the gateway's routes and pages use of identity linking. None of it loads an OAuth library.
export type { Accounts, LinkView } from "./accounts.ts";
export type { LinkRequest } from "./authorization.ts";
export type { ClientRequest } from "./clients.ts";
export { customerWith, EmailAddress } from "./customers.ts";
export type { AwaitedCode, CodeRequest } from "./emailed-codes.ts";
export { isLinked } from "./links.ts";
export { ACCOUNT_PATHS } from "./metadata.ts";
export type { OpenIdOutcome } from "./openid.ts";
export type { CustomerSettings } from "./settings.ts";
export type { OAuthAnswer } from "./token-endpoint.ts";
export { grantOf, issueCode, lookUp as lookUpToken, redeem as redeemToken } from "./tokens.ts";
