// A bank's challenge in a platform's frame or webview, by UCP's protocol for a payment's actions.
import type { BuyerView } from "@tillgate/protocol";
import type { ComponentChild } from "preact";
import type { ActionShown, Basket, Boot } from "../boot.ts";
import { Closed } from "../components/frame.tsx";
import { Channel } from "../embedded/channel.ts";
import { answerChallenge, type PaymentDetails, payableForms } from "../payment/forms.ts";
import { ApiError, callApi, untilAnswered } from "../session/api.ts";

const hasEnded = (error: unknown): boolean => error instanceof ApiError && error.status === 404;

/** The action may have ended by then: through the processor's webhook, or a try whose reply was lost. */
async function sendAnswer(details: PaymentDetails | undefined): Promise<void> {
  const body = { payment: { instruments: details && [details] } };
  try {
    await untilAnswered(() => callApi("answer", { method: "POST", body }));
  } catch (error) {
    if (!hasEnded(error)) throw error;
  }
}

export async function presentChallenge(
  boot: Boot & ActionShown,
  show: (content: ComponentChild) => void,
): Promise<void> {
  const { id, host, ucp } = boot;
  const channel = host && Channel.open("action", host);
  const showWaiting = (): void => show(<Closed title="page.host.connecting.title" text="page.host.connecting.text" />);
  showWaiting();
  const accepted = await channel?.request("ready", { id, version: channel.settings.version }).catch(() => undefined);
  if (!channel || !accepted) return show(<Closed title="page.host.failed.title" text="page.action.failed" />);

  let code = "action_unavailable";
  try {
    const { challenge } = await callApi<Pick<BuyerView, "challenge">>("challenge");
    code = "action_failed";
    show(<Closed title="page.bank.title" text="page.bank.text" />);
    const details = challenge && (await answerChallenge(payableForms(boot, { ucp } as Basket), challenge));
    showWaiting();
    await sendAnswer(details);
    channel.notify("done", { id });
  } catch (cause) {
    show(<Closed title="page.host.failed.title" text="page.action.failed" />);
    const content = "The challenge cannot go on here. Read the checkout.";
    channel.notify("error", {
      id,
      error: channel.errorResponse(hasEnded(cause) ? "action_expired" : code, content, "recoverable"),
    });
  }
}
