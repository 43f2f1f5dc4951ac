// What is being bought and what it comes to, while that can still change.
import { defineTool } from "@tillgate/tools";
import { useToolProvider } from "@tillgate/tools/react";
import type { ComponentChildren, JSX } from "preact";
import { offers } from "../session/reading.ts";
import type { Session } from "../session/session.ts";
import { parametersOf, summaryOf } from "../session/tools.ts";
import { say } from "../words.ts";
import { Codes } from "./codes.tsx";
import { Lines } from "./lines.tsx";
import { Memberships } from "./memberships.tsx";
import { Policies } from "./policies.tsx";
import { Totals } from "./receipt.tsx";

export function useReadTool(page: "cart" | "checkout", session: Session): void {
  useToolProvider(page, {
    description: `The ${page} on this page`,
    tools: [
      defineTool({
        name: "read",
        description:
          `Returns the ${page} as the buyer sees it, with messages that say what is still missing. Amounts are in ` +
          "the currency's minor unit. No tool pays: that is the buyer's own click.",
        parameters: parametersOf({}),
        annotations: { readOnlyHint: true, untrustedContentHint: true },
        execute: async () => {
          await session.save();
          return summaryOf(session);
        },
      }),
    ],
  });
}

interface Props {
  session: Session;
  totalLabel?: string;
  /** While the buyer is being led on. */
  isLocked: boolean;
  children?: ComponentChildren;
}

export function Summary({ session, totalLabel, isLocked, children }: Props): JSX.Element {
  const { basket } = session;
  return (
    <section class="summary" aria-label={say("page.summary")}>
      <fieldset disabled={isLocked}>
        <Lines session={session} />
        {offers(basket, "discount") && <Codes session={session} />}
      </fieldset>
      <Totals totals={basket.totals} currency={basket.currency} label={totalLabel} />
      <Memberships basket={basket} session={session} isLocked={isLocked} />
      <Policies of={basket} />
      {children}
    </section>
  );
}
