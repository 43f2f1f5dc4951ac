// One transport of one release, and what has been sent and received over it.
import { randomUUID } from "node:crypto";
import { TRANSPORTS, type TransportName } from "@tillgate/client";
import {
  addToCheckout,
  type CapabilityEntry,
  CHECKOUT,
  type Contract,
  createCheckout,
  type JsonObject,
  mutates,
  nameIn,
  negotiate,
  parsePlatformProfile,
} from "@tillgate/protocol";
import { type HttpRequest, type SigningKey, signMessage } from "@tillgate/signing";
import { type Answer, type AnyCheckout, admitted, checkoutIn, readAnswer, resourceId } from "./answer.ts";
import {
  type Agent,
  a2aBinding,
  type Binding,
  mcpBinding,
  mcpSession,
  type Outgoing,
  objectOr,
  readCard,
  restBinding,
} from "./bindings.ts";
import type { ValidProfile } from "./discovery.ts";
import type { OAuthClient } from "./oauth-client.ts";
import { after, needs, should } from "./verdict.ts";
import type { Received } from "./wire.ts";

const PROFILE_NOT_READ = ["invalid_profile_url", "profile_unreachable"];
const NOT_FOR_SALE = ["out_of_stock", "item_unavailable", "not_found"];

/** Who a call says it is from, and how it proves that. */
export interface Sender {
  profile: string;
  key?: SigningKey;
  apiKey?: string;
  oauth?: OAuthClient;
  /** In place of the token that `oauth` has. */
  bearer?: string;
}

export interface Request {
  id?: string;
  payload?: JsonObject;
  key?: string;
  sender?: Sender;
  /** In place of the channel's own. */
  binding?: Binding;
  /** Runs after signing. */
  tamper?(request: HttpRequest): void;
}

/** What all the channels of a run share. */
export interface RunState {
  item: string | undefined;
  discountCode: string | undefined;
  loyaltyClaim?: string;
  /** Publishes a document and returns its URL. */
  host: ((document: unknown) => string) | undefined;
  /** Each checkout that is neither completed nor canceled, with the way back to it. */
  open: Map<string, { channel: Channel; sender: Sender }>;
  orders: Set<string>;
}

export interface Platform {
  sender: Sender;
  document: JsonObject;
  /** The capabilities that both it and the business have. */
  active: ReadonlyMap<string, CapabilityEntry>;
}

export function platformOf({ profile }: ValidProfile, sender: Sender, document: JsonObject): Platform {
  return { sender, document, active: negotiate(profile.ucp.capabilities, parsePlatformProfile(document).capabilities) };
}

export interface Created {
  answer: Answer;
  checkout: AnyCheckout;
  key: string;
}

export class Channel {
  readonly business: ValidProfile;
  readonly transport: TransportName;
  readonly endpoint: string;
  readonly platform: Platform;
  readonly runState: RunState;
  readonly answers: Answer[] = [];
  #card?: Promise<Agent>;
  #session?: Promise<Record<string, string>>;
  #first?: Promise<Created>;

  constructor(
    business: ValidProfile,
    transport: TransportName,
    endpoint: string,
    platform: Platform,
    runState: RunState,
  ) {
    this.business = business;
    this.transport = transport;
    this.endpoint = endpoint;
    this.platform = platform;
    this.runState = runState;
  }

  offers(capability: string): boolean {
    return capability in this.business.profile.ucp.capabilities;
  }

  /** Whether both sides list it, under its name in this release. */
  shares(capability: string): boolean {
    return this.platform.active.has(nameIn(this.business.release, capability));
  }

  card(): Promise<Agent> {
    this.#card ??= readCard(this.business.wire, this.endpoint);
    return this.#card;
  }

  session(): Promise<Record<string, string>> {
    this.#session ??= mcpSession(this.endpoint, this.business.wire.version, (outgoing) => this.send(outgoing));
    return this.#session;
  }

  async #binding(): Promise<Binding> {
    const { release } = this.business;
    if (this.transport === "rest") return restBinding(this.endpoint, release);
    if (this.transport === "mcp") return mcpBinding(this.endpoint, release, await this.session());
    return a2aBinding(await after("a2a.card", this.card()), release);
  }

  async send({ method = "POST", url, json, ...outgoing }: Outgoing, options: Request = {}): Promise<Received> {
    const { profile, key, apiKey, oauth, bearer = await oauth?.token() } = options.sender ?? this.platform.sender;
    const headers = new Headers({
      accept: "application/json",
      "ucp-agent": `profile="${profile}"`,
      "request-id": randomUUID(),
      ...(json !== undefined && { "content-type": "application/json" }),
      ...(options.key && { "idempotency-key": options.key }),
      ...(apiKey && { "x-api-key": apiKey }),
      ...(bearer && { authorization: `Bearer ${bearer}` }),
      ...outgoing.headers,
    });
    const request = { method, url: new URL(url), headers, body: Buffer.from(JSON.stringify(json) ?? "") };
    if (key) await signMessage(request, key, Date.now());
    options.tamper?.(request);
    return this.business.wire.send(request);
  }

  async call(contract: Contract, request: Request = {}): Promise<Answer> {
    const { capability, resource } = contract;
    needs(this.shares(capability), `Give a --profile that lists ${capability}.`);
    const { id, sender = this.platform.sender, key = mutates(contract) ? randomUUID() : undefined } = request;
    const payload = request.payload && this.business.release.lowerRequest(resource, request.payload);
    const binding = request.binding ?? (await this.#binding());
    const outgoing = binding.encode(contract, { id, payload, key, profile: sender.profile });
    const answer = readAnswer(
      await this.send(outgoing, { ...request, key }),
      contract,
      binding,
      this.transport !== "rest",
    );
    this.answers.push(answer);
    if (capability === CHECKOUT) this.#note(answer, sender);
    // A business that keeps to the specification fetches no profile from `http:` or loopback.
    const unread = sender === this.platform.sender && answer.codes.some((code) => PROFILE_NOT_READ.includes(code));
    needs(!unread, `The business does not read ${sender.profile}. Give --profile, with a public https URL.`);
    return answer;
  }

  /** Even a call that should have been refused may have opened a checkout, or placed an order. */
  #note(answer: Answer, sender: Sender): void {
    const id = resourceId(answer);
    if (id === undefined) return;
    const { status, order } = answer.body as Partial<AnyCheckout>;
    if (typeof order?.id === "string") this.runState.orders.add(order.id);
    if (status === "completed" || status === "canceled") this.runState.open.delete(id);
    else if (!this.runState.open.has(id)) this.runState.open.set(id, { channel: this, sender });
  }

  get item(): string {
    needs(this.runState.item, "No item was found in a catalog. Give --item with the id of one that is in stock.");
    return this.runState.item;
  }

  /** A checkout of the item alone. Over A2A the specification shows only one way to start one. */
  create(request: Request = {}, quantity = 1): Promise<Answer> {
    const id = this.item;
    return this.transport === "a2a"
      ? this.call(addToCheckout, { payload: { product_id: id, quantity }, ...request })
      : this.call(createCheckout, { payload: { line_items: [{ item: { id }, quantity }] }, ...request });
  }

  /** The first checkout, which shows that the channel works. */
  first(): Promise<Created> {
    this.#first ??= this.#createFirst();
    return this.#first;
  }

  working(): Promise<Created> {
    return after("checkout.create", this.first());
  }

  async #createFirst(): Promise<Created> {
    const key = randomUUID();
    const answer = await this.create({ key });
    admitted(answer.http);
    const unsold = answer.codes.some((code) => NOT_FOR_SALE.includes(code));
    needs(resourceId(answer) || !unsold, `"${this.item}" is not for sale: ${answer.summary}. Give another --item.`);
    // A2A's actions are examples, and an agent may want words instead.
    const understood = this.transport !== "a2a" || resourceId(answer) || answer.http.status >= 500;
    should(understood, `add_to_checkout gave no a2a.ucp.checkout, but ${answer.summary}.`);
    return { answer, checkout: checkoutIn(answer), key };
  }

  /** A platform of another profile. It has our key, but no API key, since that is bound to a profile. */
  posingAs(document: unknown): Sender {
    needs(this.runState.host, "It needs a profile that the check hosts: use a loopback URL, without --profile.");
    return { profile: this.runState.host(document), key: this.platform.sender.key };
  }

  /** The same way to the business, for our own platform with these entries added to its profile. */
  alsoListing(capabilities: JsonObject): Channel {
    const { sender, document: own } = this.platform;
    const ucp = objectOr(own.ucp);
    const document = { ...own, ucp: { ...ucp, capabilities: { ...objectOr(ucp.capabilities), ...capabilities } } };
    const platform = platformOf(this.business, { ...sender, ...this.posingAs(document) }, document);
    return new Channel(this.business, this.transport, this.endpoint, platform, this.runState);
  }
}

const sellsOver =
  (...transports: TransportName[]) =>
  (channel: Channel): boolean =>
    transports.includes(channel.transport) && channel.offers(CHECKOUT);

export const sells = sellsOver(...TRANSPORTS);
/** Over these two, every operation has a form that the specification defines. */
export const sellsByOperation = sellsOver("rest", "mcp");
