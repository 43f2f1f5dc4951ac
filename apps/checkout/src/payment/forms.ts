// The processors' forms that a checkout can be paid in, and their scripts.
import type {
  BuyerView,
  Credential,
  Instrument,
  MountedPaymentForm,
  PaymentFormPlace,
  PaymentFormScript,
  PaymentFormWords,
  PaymentHandlerEntry,
} from "@tillgate/protocol";
import type { Basket, Boot, PageKey, PaymentFormLink } from "../boot.ts";
import { language, say } from "../words.ts";

const WORDS: PaymentFormWords = { language, say: (key, values) => say(key as PageKey, values) };

export type PaymentDetails = Instrument & { credential?: Credential; amount?: number };

/** Undefined if the buyer has backed out. An error's message is for the buyer. */
export type Collect = (...due: Parameters<MountedPaymentForm["collect"]>) => Promise<PaymentDetails | undefined>;

export interface PayableForm extends PaymentFormLink {
  handler: PaymentHandlerEntry;
}

export function payableForms({ paymentForms = [] }: Boot, { ucp }: Basket): PayableForm[] {
  const handlers = Object.values(ucp.payment_handlers ?? {}).flat();
  return paymentForms.flatMap((form) =>
    handlers.filter(({ id }) => id === form.handlerId).map((handler) => ({ ...form, handler })),
  );
}

/** The buyer is told only that it failed. The reason is for the script's author, in the console. */
function notLoaded(error: unknown): never {
  console.error(error);
  throw new Error(say("page.payment.not_loaded"));
}

async function loadScript({ scriptUrl }: PaymentFormLink): Promise<PaymentFormScript<HTMLElement>> {
  return (await import(scriptUrl)).default;
}

export function mountForm(
  form: PayableForm,
  place: Omit<PaymentFormPlace<HTMLElement>, "handler" | keyof PaymentFormWords>,
): Promise<MountedPaymentForm> {
  return loadScript(form)
    .then((script) => script.mount({ ...place, ...WORDS, handler: form.handler }))
    .catch(notLoaded);
}

export async function answerChallenge(
  forms: readonly PayableForm[],
  challenge: NonNullable<BuyerView["challenge"]>,
): Promise<PaymentDetails | undefined> {
  const id = challenge.handler_id;
  // A wallet's payment is confirmed by the processor that stands behind it, which a wrapper may list apart from it.
  const form =
    forms.find(({ handlerId }) => handlerId === id) ??
    forms.find(({ processorHandlerIds }) => processorHandlerIds.includes(id)) ??
    forms[0];
  if (!form) return undefined;
  const script = await loadScript(form).catch(notLoaded);
  return script.answerChallenge?.({ ...WORDS, handler: form.handler, challenge });
}
