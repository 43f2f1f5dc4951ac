// The form that adds to an item's stock, or sets it.
import type { StockView } from "@tillgate/admin-api";
import { parseQuantity, quantityToDecimal, unitLabel } from "@tillgate/protocol/units";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type ApiError, send } from "../api.ts";
import { Confirm, type Fields } from "../components/confirm.tsx";
import { amountOf } from "../format.ts";

/** What is for sale, and then what explains it. Undefined where stock is not counted. */
export function figuresOf({ for_sale, on_hand, owed, held, quantity_unit: unit }: StockView): string[] | undefined {
  if (for_sale === undefined || on_hand === undefined) return undefined;
  return [
    for_sale < 0 ? `${amountOf(-for_sale, unit)} short` : `${amountOf(for_sale, unit)} for sale`,
    ...(on_hand !== for_sale ? [`${amountOf(on_hand, unit)} on hand`] : []),
    ...(owed > 0 ? [`${amountOf(owed, unit)} sold and not sent`] : []),
    ...(held > 0 ? [`${amountOf(held, unit)} held`] : []),
  ];
}

const WAYS = { add: "Add what came in", remove: "Take away what left", set: "Set a new count" };
type Way = keyof typeof WAYS;

interface Change {
  way: Way;
  steps: number;
  entry: object;
  key: string;
}

/** By count, the change that got no answer. It outlives its form, so that one opened again cannot make it twice. */
const unanswered = new Map<string, Change>();

interface Props {
  stock: StockView;
  onSent(): void;
  onClose(): void;
}

export function StockForm({ stock, onSent, onClose }: Props): JSX.Element {
  const { id, title, shared_id, quantity_unit: unit, figure, on_hand, owed } = stock;
  const countId = shared_id ?? id;
  const doubtful = unanswered.get(countId);
  const [way, setWay] = useState<Way>(doubtful?.way ?? "add");

  async function change({ quantity = "" }: Fields, formKey: string): Promise<void> {
    const steps = parseQuantity(quantity.replace(/^\./, "0."), unit?.scale);
    if (steps === undefined) throw new Error(`"${quantity}" is not a quantity of ${title}.`);
    // A count that was typed against a figure that has moved since would undo a sale or a colleague's change.
    const entry = way === "set" ? { id, set: steps, expected: figure } : { id, add: way === "add" ? steps : -steps };
    const earlier = unanswered.get(countId);
    const sent = earlier?.way === way && earlier.steps === steps ? earlier : { way, steps, entry, key: formKey };
    try {
      await send("POST", "stock", { items: [sent.entry] }, sent.key);
      unanswered.delete(countId);
    } catch (error) {
      const { status } = error as ApiError;
      if (status === 0 || status >= 500) unanswered.set(countId, sent);
      else if (sent === earlier && status === 409) unanswered.delete(countId);
      throw error;
    } finally {
      onSent();
    }
  }

  return (
    <Confirm title={`Change stock of ${title}`} verb="Save" onConfirm={change} onClose={onClose}>
      <p role="status">Now: {figuresOf(stock)?.join(" · ")}</p>
      {shared_id && <p>The variations of {shared_id} share this count, so it changes for all of them.</p>}
      {doubtful && (
        <p class="notice waiting">
          “{WAYS[doubtful.way]}: {amountOf(doubtful.steps, unit)}” got no answer, and may have been saved. Save the same
          again to be sure: it counts only once.
        </p>
      )}
      <label>
        Change
        <select value={way} onChange={(event) => setWay(event.currentTarget.value as Way)}>
          {Object.entries(WAYS).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      </label>
      <label>
        Quantity{unit && `, in ${unitLabel(unit)}`}
        <input
          type="number"
          name="quantity"
          required
          min={0}
          step={quantityToDecimal(1, unit?.scale)}
          defaultValue={doubtful && quantityToDecimal(doubtful.steps, unit?.scale)}
        />
      </label>
      {way === "set" && owed > 0 && (
        <p>
          {figure === on_hand ? "Include" : "Leave out"} the {amountOf(owed, unit)} sold and not sent.
        </p>
      )}
    </Confirm>
  );
}
