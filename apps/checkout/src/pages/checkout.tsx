// The checkout's page, in each of its states.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Consent, Contact } from "../components/contact.tsx";
import { Closed, Outcome } from "../components/frame.tsx";
import { Fulfillment } from "../components/fulfillment.tsx";
import { Consequences, Lost, Problems, Review } from "../components/notices.tsx";
import { Payment } from "../components/payment.tsx";
import { Residence } from "../components/residence.tsx";
import { Summary, useReadTool } from "../components/summary.tsx";
import { Terms } from "../components/terms.tsx";
import { usePaymentForms, useSession } from "../context.ts";
import type { Collect } from "../payment/forms.ts";
import { leftToPay } from "../payment/gift-cards.ts";
import { confirmWithBank, pay } from "../payment/pay.ts";
import { offers, totalOf } from "../session/reading.ts";
import type { Session } from "../session/session.ts";
import { isPaidLater } from "../session/terms.ts";
import { money, say } from "../words.ts";
import { Confirmation } from "./confirmation.tsx";
import { Empty } from "./empty.tsx";
import { type Step, useStep } from "./step.ts";

interface Props {
  session: Session;
}

/** The button of an order that costs anything says so, however it is paid. */
function payLabel(session: Session): string {
  const { basket } = session;
  const [total, left] = [totalOf(basket), leftToPay(session)];
  if (total === 0) return say("page.place_order");
  if (isPaidLater(basket)) return say("page.terms.order", { amount: money(total, basket.currency) });
  return say(left > 0 ? "page.pay" : "page.gift_card.pay", { amount: money(left || total, basket.currency) });
}

function Form({ session, isBusy, hasStopped, take }: Props & Step): JSX.Element {
  const forms = usePaymentForms(session);
  const collect = useRef<Collect | undefined>(undefined);
  const { basket, state } = session;
  const total = totalOf(basket);
  const isLater = isPaidLater(basket);
  const part = { session, showsErrors: hasStopped };

  // A form keeps this from its first render, so it reads the session's state anew.
  const submit = (collectDetails: Collect | undefined): Promise<void> =>
    take(async () => ((await pay(session, forms, collectDetails)) && !session.needsReview ? undefined : "stopped"));
  return (
    <main class="columns">
      <h1>{say("page.title.checkout")}</h1>
      <div class="aside">
        <Summary session={session} isLocked={isBusy} />
      </div>
      <div class="steps">
        <fieldset disabled={isBusy}>
          <Lost session={session} />
          <Contact {...part} />
          <Fulfillment {...part} />
          <Residence {...part} />
          <Consequences session={session} />
          <Terms session={session} />
          {total > 0 && !isLater && !state.view.needs_mandate && (
            <Payment session={session} collect={collect} onPay={submit} />
          )}
          {offers(basket, "buyer_consent") && <Consent session={session} />}
        </fieldset>
        <Problems session={session} />
        <Review session={session} />
        {state.view.needs_mandate ? (
          <p class="placeholder">{say("page.payment.needs_mandate")}</p>
        ) : (
          <button
            type="button"
            class="primary wide"
            aria-disabled={isBusy || session.needsReview}
            onClick={() => submit(collect.current)}
          >
            {isBusy ? say("page.placing_order") : payLabel(session)}
          </button>
        )}
      </div>
    </main>
  );
}

function InProgress({ session, isBusy, take }: Props & Step): JSX.Element {
  const forms = usePaymentForms(session);
  if (!session.state.view.awaits_buyer) {
    return <Closed title="page.in_progress.title" text="page.in_progress.text" />;
  }
  return (
    <main class="closed">
      <Outcome>{say("page.bank.title")}</Outcome>
      <p>{say("page.bank.text")}</p>
      {session.state.problem && <p class="notice">{session.state.problem}</p>}
      <button
        type="button"
        class="primary"
        aria-disabled={isBusy}
        onClick={() => take(() => confirmWithBank(session, forms).then(() => undefined))}
      >
        {say("page.bank.confirm")}
      </button>
    </main>
  );
}

export function CheckoutPage({ session }: Props): JSX.Element {
  const { gone } = useSession(session);
  const paying = useStep(session);
  const startedOnForm = useRef(false);
  useReadTool("checkout", session);
  const { status, line_items } = session.basket;

  if (status === "completed") return <Confirmation basket={session.basket} />;
  if (gone || status === "canceled") {
    return <Closed title="page.checkout.closed.title" text="page.checkout.closed.text" />;
  }
  // The form stays while its own payment runs, so that a card need not be typed again after a decline.
  startedOnForm.current = status !== "complete_in_progress" || (paying.isBusy && startedOnForm.current);
  if (!startedOnForm.current) return <InProgress session={session} {...paying} />;
  if (line_items.length === 0) return <Empty session={session} title="page.checkout.empty" />;
  return <Form session={session} {...paying} />;
}
