// The authorization server and the customers' accounts, behind the one interface that their routes and pages use.
// It is loaded only by a shop that has customers.
import type { JsonObject } from "@tillgate/protocol";
import type { Runtime } from "../../kernel/runtime.ts";
import type { Customer } from "../../ports/sale.ts";
import { type AuthorizationReading, readAuthorization } from "./authorization.ts";
import type { ClientRequest, KeyFinder } from "./clients.ts";
import { type AwaitedCode, awaitedCode, type CodeRequest, enterCode, type Sending, sendCode } from "./emailed-codes.ts";
import { allowedScopes, endLink, linkKey, linksOf, platformOf } from "./links.ts";
import { metadataDocuments } from "./metadata.ts";
import { type OpenIdSignIn, openIdSignIn } from "./openid.ts";
import { forgetAddress, latestOrders, type OrderSummary, type SavedAddress, savedAddresses } from "./purchases.ts";
import { customerAt, endSession, startSession } from "./sessions.ts";
import type { CustomerSettings } from "./settings.ts";
import { answerRevocation, answerTokenRequest, type OAuthAnswer } from "./token-endpoint.ts";

export interface LinkView {
  platform: { name: string; profileUrl: string };
  scopes: string[];
  linkedAt: number;
}

/** A `browser` is the secret in its cookie. */
export interface Accounts {
  /** The well-known documents, by their paths. */
  metadata: Record<string, JsonObject>;
  readAuthorization(query: URLSearchParams): Promise<AuthorizationReading>;
  token(request: ClientRequest): Promise<OAuthAnswer>;
  revoke(request: ClientRequest): Promise<OAuthAnswer>;

  /** Whether anyone may ask for a code. Otherwise one is sent only to confirm what the OpenID provider says. */
  offersCodes: boolean;
  sendCode(request: CodeRequest): Promise<Sending>;
  awaitedCode(browser: string): Promise<AwaitedCode | undefined>;
  enterCode(browser: string, typed: string): Promise<Customer | undefined>;
  openid: OpenIdSignIn | undefined;

  /** Gives the browser's new secret. */
  startSession(customer: Customer): Promise<string>;
  customerAt(browser: string): Promise<Customer | undefined>;
  endSession(browser: string): Promise<void>;

  linksOf(customer: Customer): Promise<LinkView[]>;
  endLink(customer: Customer, profileUrl: string): Promise<void>;
  latestOrders(customer: Customer): Promise<OrderSummary[]>;
  savedAddresses(customer: Customer): Promise<SavedAddress[]>;
  forgetAddress(customer: Customer, id: string): Promise<void>;
}

export function openAccounts(runtime: Runtime, { emailCodes, openid }: CustomerSettings, keyOf: KeyFinder): Accounts {
  return {
    metadata: metadataDocuments(runtime),
    readAuthorization: (query) => readAuthorization(runtime, query),
    token: (request) => answerTokenRequest(runtime, keyOf, request),
    revoke: (request) => answerRevocation(runtime, keyOf, request),
    offersCodes: emailCodes,
    sendCode: (request) => sendCode(runtime, request),
    awaitedCode: (browser) => awaitedCode(runtime, browser),
    enterCode: (browser, typed) => enterCode(runtime, browser, typed),
    openid: openid && openIdSignIn(runtime, openid),
    startSession: (customer) => startSession(runtime, customer),
    customerAt: (browser) => customerAt(runtime, browser),
    endSession: (browser) => endSession(runtime, browser),
    linksOf: async (customer) =>
      (await linksOf(runtime, customer)).map((link) => ({
        platform: { name: platformOf(runtime, link)?.linking?.name ?? link.platform, profileUrl: link.platform },
        scopes: allowedScopes(runtime, link),
        linkedAt: link.linkedAt,
      })),
    endLink: (customer, profileUrl) => endLink(runtime, linkKey(customer, profileUrl)),
    latestOrders: (customer) => latestOrders(runtime, customer),
    savedAddresses: (customer) => savedAddresses(runtime, customer),
    forgetAddress: (customer, id) => forgetAddress(runtime, customer, id),
  };
}
