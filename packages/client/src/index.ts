export { a2aExtensionUri, hasAuthority, inMapOrder } from "@tillgate/protocol";
export { generateKey, type PrivateJwk } from "@tillgate/signing";
export { asSent } from "./answers.ts";
export { Business, connect } from "./business.ts";
export type { Agreement, Excluded } from "./discovery.ts";
export { UcpError, type UcpErrorKind } from "./error.ts";
export { type CustomerTokens, type Linking, type LinkingOptions, openLinking, type PendingLink } from "./linking.ts";
export {
  type ClosingOptions,
  closeMandate,
  type Intent,
  type MandateOptions,
  type OpenMandateOptions,
  signMandate,
  signOpenMandate,
} from "./mandates.ts";
export { type Attempt, type CallOptions, type ConnectOptions, isLoopback, type OAuthClient } from "./options.ts";
export { type PlatformSettings, type PublishedProfile, platformProfiles, publicKey } from "./platform.ts";
export { disclosuresAt, type GoverningPolicy, policiesAt } from "./policies.ts";
export { constraintsIn, type Preflight, preflight, type Violation } from "./preflight.ts";
export { fetchPlatformProfiles } from "./profiles.ts";
export { checkoutJwt } from "./signed-checkouts.ts";
export { toUpdate } from "./to-update.ts";
export { TRANSPORTS, type TransportName } from "./transports/names.ts";
export type * from "./types.ts";
export type { WaitOptions } from "./waiting.ts";
export { type OrderEvent, webhookSender } from "./webhooks.ts";
