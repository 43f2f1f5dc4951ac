// Issuing a gift card, whose code is shown once.
import type { NewGiftCard } from "@tillgate/admin-api";
import { readAmount } from "@tillgate/protocol/written-numbers";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { send } from "../api.ts";
import { Confirm, type Fields } from "../components/confirm.tsx";
import { money } from "../format.ts";

interface Props {
  currencies: string[];
  onIssued(card: NewGiftCard): void;
  onClose(): void;
}

export function IssueForm({ currencies, onIssued, onClose }: Props): JSX.Element {
  async function issue({ amount = "", currency = "", expires_on, note }: Fields, key: string): Promise<void> {
    const typed = readAmount(amount, currency);
    if ("problem" in typed) throw new Error(typed.problem);
    const request = { amount: typed.amount, currency, expires_on, note };
    onIssued(await (await send("POST", "gift-cards", request, key)).json());
  }
  return (
    <Confirm title="Issue a gift card" verb="Issue card" onConfirm={issue} onClose={onClose}>
      <label>
        Amount
        <input name="amount" inputMode="decimal" autocomplete="off" required />
      </label>
      <label>
        Currency
        <select name="currency">
          {currencies.map((currency) => (
            <option key={currency}>{currency}</option>
          ))}
        </select>
      </label>
      <label>
        Last day, if it expires
        <input name="expires_on" type="date" max="9999-12-31" />
      </label>
      <label>
        Note for your staff
        <input name="note" maxLength={200} autocomplete="off" />
      </label>
    </Confirm>
  );
}

export function NewCode({ card, onDone }: { card: NewGiftCard; onDone(): void }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  return (
    <section class="card stack" aria-label="New gift card">
      {card.code ? (
        <>
          <label>
            Code of the new card for {money(card.amount, card.currency)}
            <input ref={field} readOnly value={card.code} onFocus={(event) => event.currentTarget.select()} />
          </label>
          <p>Copy it now, and pass it on in private. It is not shown again.</p>
        </>
      ) : (
        <p role="alert">
          An earlier try issued the card ending in {card.last_digits}, and its code was lost with the answer. Disable
          that card, and issue another.
        </p>
      )}
      <div class="row">
        <button type="button" onClick={onDone}>
          Done
        </button>
      </div>
    </section>
  );
}
