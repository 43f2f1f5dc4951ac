// Everything a module may use: the ports, the merchant's settings, the other modules' extensions, the clock and the log.
import type { Contract, Delegation, JsonObject, Message, Offer, Release } from "@tillgate/protocol";
import type { KeyRing } from "@tillgate/signing";
import type { Texts, Wording } from "@tillgate/texts";
import type { z } from "zod";
import type { OwnCheckout } from "../ports/handoff.ts";
import type { Mailer } from "../ports/mailer.ts";
import type { PaymentProcessor } from "../ports/payments.ts";
import type { OrderRecord } from "../ports/records/order.ts";
import type { Contents } from "../ports/records/session.ts";
import type { Customer } from "../ports/sale.ts";
import type { Shop } from "../ports/shop.ts";
import type { Store, Write } from "../ports/store.ts";
import type { Budgets } from "./budgets/budgets.ts";
import type { Business } from "./business.ts";
import type { Collection } from "./collection.ts";
import type { Caller, RegisteredPlatform } from "./identity/caller.ts";

export type Logger = Record<"info" | "warn" | "error", (fields: object, message: string) => void>;

export interface LinkSettings {
  /** The merchant's own pages, as URLs with `{id}` and `{secret}` in them. */
  storefront?: { cart?: string; checkout?: string; order?: string };
  /** Counted from the order's last event. */
  orderTtlMs?: number;
}

/** Where the merchant hears of orders, disputes and flags. */
export interface NoticeSettings {
  email?: string;
  webhook?: { url: URL; key: Uint8Array };
  shopName: string;
  /** As the merchant reaches it. */
  consoleUrl: string;
}

export interface Runtime {
  business: Business;
  /** What buyers are told, in each language. */
  texts: Texts;
  /** Without a trailing slash. */
  publicUrl: string;
  checkoutTtlMs: number;
  /** Counted from a cart's last change. */
  cartTtlMs: number;
  links?: LinkSettings;
  /** What a host may take over. Without it, the Embedded Protocol is not offered. */
  embedding?: { delegate: readonly Delegation[] };
  platforms: readonly RegisteredPlatform[];
  /** The merchant's keys as they are now. The same object is returned until they change. */
  keys(): KeyRing;
  store: Store;
  /** Records of a module's own kind. Begin `name` with the module's. They go `keptMs` after their last change, or never. */
  collection<Value>(name: string, keptMs?: number): Collection<Value>;
  /** What strangers may spend. Charge a caller's `spenders`. */
  budgets: Budgets;
  shop: Shop;
  /** How often a shop with an order feed is asked for news. */
  shopPollMs?: number;
  processors: readonly PaymentProcessor[];
  /** Where buyers pay, in place of `processors`. */
  handoff?: OwnCheckout;
  /** With them, approved customers may pay on invoice. */
  invoices?: { days: number; howToPay: string };
  /** Without one, no email is sent. */
  mailer?: Mailer;
  notices?: NoticeSettings;
  /** Whether the access settings let this caller use an operation. */
  permits(caller: Pick<Caller, "platform" | "proof" | "customer">, contract: Contract): boolean;
  /** All that the profile of a release lists. */
  offerIn(release: Release): Offer;
  /** What is installed on a capability or on an extension of it, by the extending module's name. */
  extensionsOf(capability: string): ReadonlyMap<string, Extension>;
  /** Those of the installed modules. */
  hooks: readonly ModuleHooks[];
  now(): number;
  log: Logger;
}

/** What a customer's access token stands for. */
export interface CustomerGrant {
  /** The same for all of a link's tokens, until the link ends. */
  linkId: string;
  customer: Customer;
  scopes: readonly string[];
  /** The profile URL of the registered platform that it was issued to. */
  platform: string;
  /** Whether that platform authenticated to get it, so that the token proves the platform too. */
  isConfidential: boolean;
}

/** What a module does outside its own operations, whatever has been negotiated. */
export interface ModuleHooks {
  /**
   * The writes that go into one commit with this revision of an order. `before` is absent for a new one. A record that
   * other orders write too would make them conflict, so keep one for each order.
   */
  onOrder?(change: { before: OrderRecord | undefined; order: OrderRecord }, runtime: Runtime): Promise<Write[]>;
  /** Undefined unless the bearer token is a customer's, and still good. */
  grantOf?(token: string, runtime: Runtime): Promise<CustomerGrant | undefined>;
  /** Throws a `Fault` to turn a call away, before its payload is read. */
  admit?(caller: Caller, contract: Contract, runtime: Runtime): void;
  /** For a call that is made for a customer: its valid payload, with what is known of them where it says nothing. */
  prefill?(
    call: { contract: Contract; id: string | undefined; input: unknown; customer: Customer },
    runtime: Runtime,
  ): Promise<unknown>;
  /** Why nobody may pay for a checkout with these contents, if that is so. It runs before anything is held or charged. */
  vetPurchase?(contents: Contents, wording: Wording, runtime: Runtime): Promise<Message | undefined>;
}

export interface Addition<Members = unknown> {
  /** Merged into the answer: objects by member, and lists by position. `policies` are joined. */
  members?: Members;
  messages?: Message[];
}

export interface AnswerContext<Request = unknown> {
  /** That of the operation. */
  capability: string;
  /** The validated payload, if the operation takes one. */
  request: Request | undefined;
  /** Absent for the order in a webhook. */
  caller: Caller | undefined;
  runtime: Runtime;
}

/** What a module adds to the operations of a capability that it extends, for callers that have negotiated it. */
export interface Extension<Request = unknown, Members = unknown, Answer = JsonObject> {
  /** The members it adds to payloads. */
  request?: z.ZodType<Request>;
  /** Those for an operation that cannot be taken back, in place of `request`. */
  finalRequest?: z.ZodType;
  /** The members it adds to answers. */
  response: z.ZodType<Members>;
  /** Members that replace those of this answer's `ucp`, such as the payment handlers that it is open to. */
  envelopeFor?(answer: Answer): JsonObject | undefined;
  /** Runs on each successful answer. It may read, and may be run again, so it must change nothing. */
  addTo?(
    answer: Answer,
    context: AnswerContext<Request>,
  ): Addition<NoInfer<Members>> | Promise<Addition<NoInfer<Members>>>;
}
