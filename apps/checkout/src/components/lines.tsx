// The lines of an open cart or checkout, whose quantities can change.
import { defineTool } from "@tillgate/tools";
import { useToolProvider } from "@tillgate/tools/react";
import type { JSX } from "preact";
import { counting } from "../session/requests.ts";
import type { Session } from "../session/session.ts";
import { changeForAgent, parametersOf, text } from "../session/tools.ts";
import { say } from "../words.ts";
import { Attention } from "./frame.tsx";
import { isDisclosure, Policies } from "./policies.tsx";
import { Problem } from "./problem.tsx";
import { Line } from "./receipt.tsx";
import { Stepper } from "./stepper.tsx";

export function Lines({ session }: { session: Session }): JSX.Element {
  useToolProvider("lines", {
    description: "What is being bought",
    tools: [
      defineTool<{ line_id: string; quantity: number }>({
        name: "set_quantity",
        description: "Changes how many pieces, or steps of its quantity_unit, a line has. Zero removes the line.",
        parameters: parametersOf(
          { line_id: text("The id of one of the lines."), quantity: { type: "integer", minimum: 0 } },
          "line_id",
          "quantity",
        ),
        execute({ line_id, quantity }) {
          const lines = [...session.basket.line_items, ...session.state.unsold];
          const line = lines.find(({ id }) => id === line_id);
          if (!line) throw new Error(say("page.line.gone"));
          return changeForAgent(session, counting(line, quantity, lines));
        },
      }),
    ],
  });

  const { line_items, currency, messages = [] } = session.basket;
  return (
    <ul class="lines">
      {line_items.map((line, index) => {
        const remarks = messages.filter(({ path }) => path?.startsWith(`$.line_items[${index}]`));
        const control = `line.${line.id}`;
        // Two quick clicks make two steps, even before the next render.
        const latest = (): number => session.shown(control, line.quantity) || line.quantity;
        const change = (count: (quantity: number) => number): Promise<void> =>
          session.attempt(() => {
            const quantity = count(latest());
            session.edit(control, { value: quantity, apply: counting(line, quantity, line_items) });
          }, control);
        return (
          <Line key={line.id} line={line} currency={currency} policies={<Policies of={session.basket} line={index} />}>
            <div class="quantity">
              <Stepper line={{ ...line, quantity: latest() }} onChange={change} />
              <button
                type="button"
                class="plain"
                aria-label={say("page.line.remove_item", { item: line.item.title })}
                onClick={() => change(() => 0)}
              >
                {say("page.line.remove")}
              </button>
            </div>
            <Problem session={session} control={control} />
            <Attention>{remarks.find(({ type }) => type === "error")?.content}</Attention>
            <p class="hint" role="status">
              {remarks.find((each) => each.type !== "error" && !isDisclosure(each))?.content}
            </p>
          </Line>
        );
      })}
    </ul>
  );
}
