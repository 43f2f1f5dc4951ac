// One message being answered: its language, the checkout as it stands, and what has been said in reply so far.
import type { Caller, Service } from "@tillgate/operations";
import {
  type Checkout,
  type Contract,
  countryCode,
  type DiscountMembers,
  Fault,
  type FulfillmentMembers,
  type FulfillmentMethod,
  getCheckout,
  type PostalAddress,
} from "@tillgate/protocol";
import type { TextKey, Values, Wording } from "@tillgate/texts";
import type { LookUp } from "../facts/index.ts";
import type { OperationRunner } from "../operation-runner.ts";
import type { Dialogue, PendingChoice } from "./dialogue.ts";
import { type Language, languageIn, languageOf } from "./language.ts";

export type FullCheckout = Checkout & FulfillmentMembers & DiscountMembers;

export interface PlainMessage {
  text: string;
  service: Service;
  caller: Caller;
  runner: OperationRunner;
  lookUp: LookUp;
  memory: { pending?: PendingChoice; dialogue?: Dialogue };
}

export const isOpen = (checkout: Checkout | undefined): checkout is Checkout =>
  checkout !== undefined && ["incomplete", "requires_escalation", "ready_for_complete"].includes(checkout.status);

/** The one that words are about. An order that goes to several places is made by actions. */
export const methodOf = (checkout: FullCheckout | undefined): FulfillmentMethod | undefined =>
  checkout?.fulfillment?.methods[0];

export function destinationOf(checkout: FullCheckout | undefined): PostalAddress | undefined {
  const method = methodOf(checkout);
  const selected = method?.destinations?.find(({ id }) => id === method.selected_destination_id);
  if (!selected || method?.type === "pickup") return undefined;
  const { id: _id, type: _type, ...address } = selected;
  return address;
}

export class Visit {
  readonly runner: OperationRunner;
  readonly language: Language;
  readonly wording: Wording;
  /** As the last reply left it, and as this one will. */
  readonly before: Readonly<Dialogue>;
  readonly dialogue: Dialogue;
  pending?: PendingChoice;
  /** The words of the message's price limit, which go with each of its searches. */
  limit?: string;
  /** It has answered a question about the shop, which leaves the last list as it was. */
  isAside = false;
  readonly said: string[] = [];
  /** How much of the checkout the reply ends with. */
  readonly shows = new Set<"checkout" | "options" | "link" | "codes">();

  #checkout?: FullCheckout;
  #isRead = false;

  readonly message: PlainMessage;

  constructor(message: PlainMessage) {
    const { text, service, caller, runner, memory } = message;
    this.message = message;
    this.runner = runner;
    this.before = memory.dialogue ?? {};
    this.pending = memory.pending;
    const usual = languageOf(this.before.language ?? service.texts.in(caller.acceptLanguage).language);
    const spoken = languageIn(text, usual);
    this.language = spoken ?? usual;
    const language = spoken?.words.language ?? this.before.language;
    this.dialogue = { ...this.before, language, numbered: undefined, asked: undefined };
    this.wording = service.texts.in(caller.acceptLanguage, language);
  }

  say(key: TextKey, values?: Values): void {
    this.said.push(this.wording.say(key, values));
  }

  may({ name }: Contract): boolean {
    return this.runner.contracts.some((contract) => contract.name === name);
  }

  /** Undefined until the conversation has one. */
  async checkout(): Promise<FullCheckout | undefined> {
    if (this.#isRead || !this.may(getCheckout)) return this.#checkout;
    this.#isRead = true;
    try {
      await this.run(getCheckout);
    } catch (error) {
      if (!(error instanceof Fault && error.path === "$.id")) throw error;
    }
    return this.#checkout;
  }

  /** An operation that answers with the checkout, or else with only its reasons. */
  async run(contract: Contract, payload?: unknown): Promise<Partial<FullCheckout>> {
    const { body } = await this.runner.run(contract, payload, undefined, { relayed: true });
    if (body.id !== undefined) [this.#checkout, this.#isRead] = [body as FullCheckout, true];
    return body;
  }

  /** The country whose prices the buyer pays. */
  async country(): Promise<string | undefined> {
    const checkout = this.message.service.business.markets?.length ? await this.checkout() : this.#checkout;
    const method = methodOf(isOpen(checkout) ? checkout : undefined);
    const place = method?.destinations?.find(({ id }) => id === method.selected_destination_id);
    const countries = [
      this.dialogue.details?.address?.address_country,
      (place?.address ?? place)?.address_country,
      this.dialogue.country,
      checkout?.context?.address_country,
    ];
    return countries.map((country) => countryCode(country ?? "")).find(Boolean);
  }
}
