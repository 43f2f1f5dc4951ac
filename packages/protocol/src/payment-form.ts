// What the checkout's page asks of a payment processor's script.
import type { JsonObject } from "./json.ts";
import type { Credential, Instrument } from "./schemas/checkout.ts";
import type { PaymentHandlerEntry } from "./schemas/profile.ts";

/** An instrument as `complete_checkout` takes it. */
export type CollectedInstrument = Instrument & { credential: Credential };

export interface MountedPaymentForm {
  /** Runs when the buyer pays. Undefined if they have backed out. An error's message is shown to them. */
  collect(total: { amount: number; currency: string }): Promise<CollectedInstrument | undefined>;
  /** Runs when the form leaves the page. */
  unmount?(): void;
}

/** The script's default export. `Element` is `HTMLElement`, which a server's types do not have. */
export interface PaymentFormScript<Element = unknown> {
  /** Draws the form into an empty element. */
  mount(place: { element: Element; handler: PaymentHandlerEntry }): MountedPaymentForm | Promise<MountedPaymentForm>;
  /**
   * Lets the buyer answer their bank, perhaps after a reload and so with no form mounted. With an instrument, the payment
   * is authorized again. Without one, it is looked up.
   */
  answerChallenge?(request: {
    handler: PaymentHandlerEntry;
    challenge: JsonObject & { handler_id: string };
  }): Promise<CollectedInstrument | undefined>;
}
