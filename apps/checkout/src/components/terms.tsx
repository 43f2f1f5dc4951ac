// The choice of when to pay, and what an invoice asks of the buyer.
import type { JSX } from "preact";
import type { Session } from "../session/session.ts";
import { termOf, whenDue } from "../session/terms.ts";
import { say } from "../words.ts";
import { SavedChoices } from "./choices.tsx";
import { Section } from "./frame.tsx";

export function Terms({ session }: { session: Session }): JSX.Element | null {
  const { terms = [], selected_term_id } = session.basket.payment ?? {};
  if (terms.length < 2) return null;
  const howToPay = termOf(session.basket)?.description?.plain;
  return (
    <Section title={say("page.terms.title")}>
      <SavedChoices
        session={session}
        control="term"
        label={say("page.terms.title")}
        options={terms.map((term) => ({ ...term, detail: whenDue(term) }))}
        selected={selected_term_id}
        choosing={(id) => (request) => {
          request.payment = { instruments: [], ...request.payment, selected_term_id: id };
        }}
      />
      {howToPay && <p class="invoice">{howToPay}</p>}
    </Section>
  );
}

export function Invoice({ lines }: { lines: (string | undefined)[] }): JSX.Element {
  return (
    <Section title={say("page.invoice.title")}>
      <p class="invoice">{lines.join("\n")}</p>
    </Section>
  );
}
