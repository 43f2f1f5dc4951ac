// The sandbox's test cards on the checkout's page, and its stand-in for a bank.
import type { CollectedInstrument, PaymentFormScript } from "@tillgate/protocol";

const CARDS = `
<p class="hint">This shop is in test mode. No money moves.</p>
<div class="choices" role="radiogroup" aria-label="Test card">
  <label><input type="radio" name="test-card" value="success_token" checked><span>Test card that pays</span></label>
  <label><input type="radio" name="test-card" value="escalate_token"><span>Test card that asks its bank</span></label>
  <label><input type="radio" name="test-card" value="fail_token"><span>Test card that is declined</span></label>
</div>`;

const BANK = `
<h2 id="bank">Test bank</h2>
<p>A real bank would ask you to confirm this payment now.</p>
<div class="actions">
  <button type="button" class="primary" value="success_token">Approve</button>
  <button type="button">Refuse</button>
</div>`;

function card(handlerId: string, token: string | undefined): CollectedInstrument {
  return { id: "card", handler_id: handlerId, type: "card", credential: { type: "token", token } };
}

export default {
  mount({ element, handler }) {
    element.innerHTML = CARDS;
    return { collect: async () => card(handler.id, element.querySelector<HTMLInputElement>(":checked")?.value) };
  },

  async answerChallenge({ challenge }) {
    const dialog = document.body.appendChild(document.createElement("dialog"));
    dialog.setAttribute("aria-labelledby", "bank");
    dialog.innerHTML = BANK;
    for (const button of dialog.querySelectorAll("button")) button.onclick = () => dialog.close(button.value);
    dialog.showModal();
    await new Promise((resolve) => dialog.addEventListener("close", resolve));
    dialog.remove();
    return card(challenge.handler_id, dialog.returnValue || "fail_token");
  },
} satisfies PaymentFormScript<HTMLElement>;
