// How the shop reaches the buyer, and what they consent to.
import type { Buyer } from "@tillgate/protocol";
import { defineTool } from "@tillgate/tools";
import { useToolProvider } from "@tillgate/tools/react";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Session } from "../session/session.ts";
import { changeForAgent, parametersOf, text, trimmed } from "../session/tools.ts";
import { say } from "../words.ts";
import { Field, type FormPart } from "./field.tsx";
import { Section } from "./frame.tsx";
import { Problem } from "./problem.tsx";

export function Contact(part: FormPart): JSX.Element {
  useToolProvider("contact", {
    description: "How the shop reaches the buyer",
    tools: [
      defineTool<Buyer>({
        name: "set_email",
        description: "Sets the email address that the order's confirmation goes to.",
        parameters: parametersOf({ email: text("The buyer's email address.") }, "email"),
        execute: (contact) => changeForAgent(part.session, ({ buyer }) => Object.assign(buyer, trimmed(contact))),
      }),
    ],
  });
  return (
    <Section title={say("page.contact.title")}>
      <Field
        {...part}
        name="buyer.email"
        label={say("page.contact.email")}
        type="email"
        autocomplete="email"
        required
      />
    </Section>
  );
}

/** Consent has no tool: only the buyer gives it. */
export function Consent({ session }: { session: Session }): JSX.Element {
  function decide(purpose: string, granted: boolean): void {
    const decision = { [purpose]: { granted, source: "platform" } };
    session.edit(`consent.${purpose}`, {
      value: granted,
      apply: ({ buyer }) => Object.assign(buyer, { consent: { ...buyer.consent, ...decision } }),
    });
  }
  const decisions = Object.entries(session.basket.buyer?.consent ?? {});
  const count = decisions.filter(([, { granted }]) => granted).length;
  // What has been granted already, perhaps by an agent, is not tucked away.
  const [startsOpen] = useState(count > 0);
  return (
    <details open={startsOpen || undefined}>
      <summary>{say("page.consent", { count })}</summary>
      {decisions.map(([purpose, { granted, description }]) => (
        <label key={purpose} class="check">
          <input
            type="checkbox"
            checked={session.shown(`consent.${purpose}`, granted)}
            onChange={({ currentTarget }) => decide(purpose, currentTarget.checked)}
          />
          {description}
        </label>
      ))}
      <Problem session={session} control="consent" />
    </details>
  );
}
