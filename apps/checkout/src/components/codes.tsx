// Discount codes.
import { defineTool } from "@tillgate/tools";
import { useToolProvider } from "@tillgate/tools/react";
import type { JSX } from "preact";
import { addingCode, removingCode } from "../session/requests.ts";
import type { Session } from "../session/session.ts";
import { changeForAgent, parametersOf, text } from "../session/tools.ts";
import { applyTypedCode, rejectionOf } from "../session/typed-code.ts";
import { say } from "../words.ts";
import { Problem } from "./problem.tsx";

const CODE = parametersOf({ code: { ...text("The code."), pattern: "\\S" } }, "code");

export function Codes({ session }: { session: Session }): JSX.Element {
  useToolProvider("discounts", {
    description: "Discount codes",
    tools: [
      defineTool<{ code: string }>({
        name: "apply_code",
        description: "Applies a discount code. If it does not apply, the answer's messages say why.",
        parameters: CODE,
        execute: ({ code }) => changeForAgent(session, addingCode(code.trim())),
      }),
      defineTool<{ code: string }>({
        name: "remove_code",
        description: "Removes a discount code.",
        parameters: CODE,
        execute: ({ code }) => changeForAgent(session, removingCode(code.trim())),
      }),
    ],
  });

  const { basket, state } = session;
  function apply(event: Event): void {
    event.preventDefault();
    applyTypedCode(session);
  }
  return (
    <form class="codes" onSubmit={apply}>
      <label for="code">{say("page.code.label")}</label>
      <div>
        <input
          id="code"
          value={state.typed.code ?? ""}
          maxLength={255}
          autocomplete="off"
          onInput={({ currentTarget }) => session.note("code", currentTarget.value)}
        />
        <button type="submit">{say("page.code.apply")}</button>
      </div>
      <Problem session={session} control="code" />
      <ul aria-live="polite">
        {basket.discounts?.codes?.map((code) => (
          <li key={code}>
            <span class="chip">
              {code}
              <button
                type="button"
                class="plain"
                aria-label={say("page.code.remove", { code })}
                onClick={() => session.edit(`code.${code.toLowerCase()}`, { apply: removingCode(code) })}
              >
                ×
              </button>
            </span>
            <span class="field-error">{rejectionOf(basket, code)}</span>
          </li>
        ))}
      </ul>
    </form>
  );
}
