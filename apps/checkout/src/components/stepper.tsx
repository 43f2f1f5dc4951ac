// A line's quantity, in the steps that it is sold in. A measure can also be typed.
import type { LineItem } from "@tillgate/protocol";
import { parseQuantity, unitLabel } from "@tillgate/protocol/units";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { quantityOf } from "../quantities.ts";
import { say } from "../words.ts";

interface Props {
  line: LineItem;
  /** The new quantity follows from the latest one, so that two quick clicks make two steps. */
  onChange(count: (quantity: number) => number): void;
}

function TypedMeasure({
  line,
  unit,
  onChange,
}: Props & { unit: NonNullable<LineItem["item"]["quantity_unit"]> }): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const label = unitLabel(unit);
  const figure = quantityOf(line).slice(0, -label.length).trim();
  function submit(): void {
    if (typed === undefined) return;
    setTyped(undefined);
    // Keyboards have either decimal mark, and a Japanese one has wide digits.
    const quantity = parseQuantity(typed.normalize("NFKC").trim().replace(",", ".").replace(/^\./, "0."), unit.scale);
    onChange(() => {
      if (!quantity) throw new Error(say("page.line.not_a_quantity", { example: figure }));
      return quantity;
    });
  }
  return (
    <label>
      <input
        inputmode="decimal"
        autocomplete="off"
        maxLength={12}
        aria-label={say("page.line.quantity", { item: `${line.item.title} (${label})` })}
        value={typed ?? figure}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onKeyDown={({ key, isComposing }) => key === "Enter" && !isComposing && submit()}
        onBlur={submit}
      />
      {label}
    </label>
  );
}

export function Stepper({ line, onChange }: Props): JSX.Element {
  const { title: item, quantity_unit: unit } = line.item;
  const step = unit?.increment ?? 1;
  return (
    <div class="stepper">
      <button
        type="button"
        aria-label={say("page.line.fewer", { item })}
        aria-disabled={line.quantity <= step}
        onClick={() => onChange((now) => Math.max(step, now - step))}
      >
        −
      </button>
      {unit ? (
        <TypedMeasure line={line} unit={unit} onChange={onChange} />
      ) : (
        <output aria-label={say("page.line.quantity", { item })}>{line.quantity}</output>
      )}
      <button type="button" aria-label={say("page.line.more", { item })} onClick={() => onChange((now) => now + step)}>
        +
      </button>
    </div>
  );
}
