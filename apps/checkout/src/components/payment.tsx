// How the buyer pays: in one of the merchant's forms, or through the host.
import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { usePage, usePaymentForms } from "../context.ts";
import type { Host } from "../embedded/host.ts";
import { type Collect, mountForm, type PayableForm } from "../payment/forms.ts";
import { giftCardHandlerOf, leftToPay } from "../payment/gift-cards.ts";
import type { Session } from "../session/session.ts";
import { say, spelledOut } from "../words.ts";
import { Choices } from "./choices.tsx";
import { Section } from "./frame.tsx";
import { GiftCards } from "./gift-cards.tsx";
import { Problem } from "./problem.tsx";

interface Props {
  session: Session;
  collect: RefObject<Collect | undefined>;
  /** Starts the payment, for a form with a button of its own. */
  onPay(collect: Collect): Promise<void>;
}

function HostsPayment({ session, collect, host }: Props & { host: Host }): JSX.Element {
  collect.current = () => host.collectPayment();
  const { description, brand = say("page.payment.card"), last_digits } = host.instrument?.display ?? {};
  const name =
    description ??
    (last_digits && say("page.payment.ending_in", { brand: spelledOut(String(brand)), digits: String(last_digits) }));
  return (
    <div class="delegated">
      {name ? <span>{String(name)}</span> : <span class="hint">{say("page.payment.in_app")}</span>}
      {host.handles("payment.instruments_change") && (
        <button type="button" onClick={() => session.attempt(() => host.changeInstrument(), "instrument")}>
          {say(host.instrument ? "page.payment.change" : "page.payment.choose")}
        </button>
      )}
    </div>
  );
}

function ProcessorsForm({ session, form, collect, onPay }: Props & { form: PayableForm }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const [problem, setProblem] = useState<string>();
  useLayoutEffect(() => {
    const total = { amount: leftToPay(session), currency: session.basket.currency };
    const mounting = mountForm(form, { element: element.current as HTMLElement, total, pay: onPay });
    mounting.catch(({ message }: Error) => setProblem(message));
    collect.current = async (due) => (await mounting).collect(due);
    return () => void mounting.then((mounted) => mounted.unmount?.()).catch(() => {});
  }, [form.handlerId]);
  return (
    <>
      <div ref={element} />
      <p class="field-error" role="alert">
        {problem}
      </p>
    </>
  );
}

function OwnPayment(props: Props): JSX.Element {
  const payable = usePaymentForms(props.session);
  const [chosenId, choose] = useState<string>();
  const chosen = payable.find(({ handler }) => handler.id === chosenId) ?? payable[0];
  if (!chosen) return <p class="placeholder">{say("page.payment.not_here")}</p>;
  const options = payable.map(({ handler, title }) => ({ id: handler.id, title }));
  return (
    <>
      {payable.length > 1 && (
        <Choices label={say("page.payment.method")} options={options} selected={chosen.handler.id} onSelect={choose} />
      )}
      <ProcessorsForm key={chosen.handler.id} form={chosen} {...props} />
    </>
  );
}

export function Payment(props: Props): JSX.Element {
  const { host } = usePage();
  return (
    <Section title={say("page.payment.title")}>
      {host?.handles("payment.credential") ? (
        <HostsPayment {...props} host={host} />
      ) : (
        <>
          {leftToPay(props.session) > 0 && <OwnPayment {...props} />}
          {giftCardHandlerOf(props.session.basket) && <GiftCards session={props.session} />}
        </>
      )}
      <Problem session={props.session} control="instrument" />
    </Section>
  );
}
