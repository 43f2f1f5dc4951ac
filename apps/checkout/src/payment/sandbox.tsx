// The sandbox's test cards, and its stand-in for a bank.
import type { Credential } from "@tillgate/protocol";
import { type JSX, render } from "preact";
import { useState } from "preact/hooks";
import { Choices } from "../components/choices.tsx";
import type { FormProps, HandlerSupport } from "./handlers.ts";

const CARDS = [
  { id: "success_token", title: "Test card that pays" },
  { id: "escalate_token", title: "Test card that asks its bank" },
  { id: "fail_token", title: "Test card that is declined" },
];

function Form({ handler, collect }: FormProps): JSX.Element {
  const [token, setToken] = useState("success_token");
  collect.current = async () => ({
    id: "card",
    handler_id: handler.id,
    type: "card",
    credential: { type: "token", token },
  });
  return (
    <>
      <p class="hint">This shop is in test mode. No money moves.</p>
      <Choices label="Test card" options={CARDS} selected={token} onSelect={setToken} />
    </>
  );
}

function challenge(): Promise<Credential> {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.setAttribute("aria-labelledby", "bank");
  render(
    <>
      <h2 id="bank">Test bank</h2>
      <p>A real bank would ask you to confirm this payment now.</p>
      <div class="actions">
        <button type="button" class="primary" onClick={() => dialog.close("success_token")}>
          Approve
        </button>
        <button type="button" onClick={() => dialog.close()}>
          Refuse
        </button>
      </div>
    </>,
    dialog,
  );
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve({ type: "token", token: dialog.returnValue || "fail_token" });
    }),
  );
}

export const sandbox: HandlerSupport = { title: "Test payment", Form, challenge };
