// A host that has been accepted: it hears of every change, and does what has been delegated to it.
import type { Delegation, Instrument, JsonObject, MethodRequest } from "@tillgate/protocol";
import type { PaymentDetails } from "../payment/forms.ts";
import type { Session } from "../session/session.ts";
import { say } from "../words.ts";
import { type Channel, HostRefusal, type Result } from "./channel.ts";

/** What a host sends back: some part of a checkout. The gateway checks its shape. */
interface Update {
  payment?: { instruments?: PaymentDetails[]; selected_instrument_id?: string };
  fulfillment?: { methods?: MethodRequest[] };
}

/** In the order in which a host hears of them. */
const MEMBERS: Partial<Record<Channel["page"], string[]>> = {
  checkout: ["line_items", "buyer", "fulfillment", "payment", "messages", "totals"],
  cart: ["line_items", "buyer", "messages"],
};

function instrumentsIn({ checkout }: Result): PaymentDetails[] | undefined {
  const { instruments, selected_instrument_id: id } = (checkout as Update | undefined)?.payment ?? {};
  if (!Array.isArray(instruments)) return undefined;
  return id ? instruments.map((instrument) => ({ ...instrument, selected: instrument.id === id })) : instruments;
}

const withoutCredentials = (instruments: PaymentDetails[]): Instrument[] =>
  instruments.map(({ credential: _, ...rest }) => rest);

const selectedOf = <Each extends Instrument>(instruments: Each[] = []): Each | undefined =>
  instruments.find(({ selected }) => selected) ?? instruments[0];

export class Host {
  readonly #channel: Channel;
  readonly #session: Session;
  /** As the host has them, with members that the gateway does not keep. */
  #instruments: Instrument[] | undefined;
  #told: JsonObject = {};
  #isComplete = false;

  constructor(channel: Channel, session: Session, readyResult: Result) {
    this.#channel = channel;
    this.#session = session;
    const offered = this.handles("payment.instruments_change") ? instrumentsIn(readyResult) : undefined;
    this.#instruments = offered && withoutCredentials(offered);
  }

  handles(delegation: Delegation): boolean {
    return this.#channel.settings.delegate.includes(delegation);
  }

  get instrument(): Instrument | undefined {
    return selectedOf(this.#instruments ?? this.#session.basket.payment?.instruments);
  }

  start(): void {
    this.#told = this.#resource();
    this.#tell("start");
    this.#session.subscribe(() => this.#report());
    this.#report();
  }

  complete(): void {
    if (!this.#isComplete) this.#tell("complete");
    this.#isComplete = true;
  }

  async changeAddress(): Promise<void> {
    const methods = ((await this.#ask("fulfillment.address_change"))?.checkout as Update)?.fulfillment?.methods;
    if (methods)
      this.#session.edit("address", { apply: (request) => Object.assign(request, { fulfillment: { methods } }) });
  }

  async changeInstrument(): Promise<void> {
    const offered = instrumentsIn((await this.#ask("payment.instruments_change")) ?? {});
    if (!offered) return;
    const instruments = withoutCredentials(offered);
    this.#instruments = instruments;
    this.#session.edit("instrument", { apply: (request) => Object.assign(request, { payment: { instruments } }) });
  }

  /** Undefined if the buyer has backed out. */
  async collectPayment(): Promise<PaymentDetails | undefined> {
    const result = await this.#ask("payment.credential");
    if (!result) return undefined;
    const details = selectedOf(instrumentsIn(result)?.filter(({ credential }) => credential));
    if (!details) throw new Error(say("page.payment.none_from_app"));
    return details;
  }

  openWindow(url: string): Promise<unknown> {
    return this.#channel.request("window.open_request", { url });
  }

  #resource(): JsonObject {
    const instruments = this.#instruments;
    return { ...this.#session.state.view.for_host, ...(instruments && { payment: { instruments } }) };
  }

  #tell(method: string): void {
    this.#channel.notify(method, { [this.#channel.page]: this.#resource() });
  }

  /** Undefined if the buyer has closed the host's dialog. It waits for no save, which could outlast the buyer's click. */
  async #ask(delegation: Delegation): Promise<Result | undefined> {
    try {
      return await this.#channel.request(`${delegation}_request`, { checkout: this.#resource() });
    } catch (error) {
      if (error instanceof HostRefusal && error.code === "abort_error") return undefined;
      if (error instanceof HostRefusal && error.code === "not_allowed_error") throw new Error(say("page.press_again"));
      throw error;
    }
  }

  #report(): void {
    const channel = this.#channel;
    const [before, now] = [this.#told, this.#resource()];
    this.#told = now;
    for (const member of MEMBERS[channel.page] ?? []) {
      const isKnown = member !== "totals" || !channel.isFirstRelease;
      if (isKnown && JSON.stringify(before[member]) !== JSON.stringify(now[member])) this.#tell(`${member}.change`);
    }
    if (now.status === "completed") {
      this.complete();
    } else if (now.status === "canceled" || this.#session.state.gone) {
      channel.fail("invalid_state_error", `This ${channel.page} has expired, or has been canceled.`);
    }
  }
}
