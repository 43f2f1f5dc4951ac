// The part of a form that says how much of each line is shipped, made ready, collected, returned or refunded, at one place.
import type { LineQuantity } from "@tillgate/protocol";
import { parseQuantity, quantityToDecimal, unitLabel } from "@tillgate/protocol/units";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Fields } from "../components/confirm.tsx";
import { amountOf } from "../format.ts";
import type { Place } from "./lines.ts";

/** A line that is sold by measure is typed in its unit, and sent in steps of it. While it is being typed, be lenient. */
export function typedLines(places: readonly Place[], fields: Fields, { isLenient = false } = {}): LineQuantity[] {
  return places
    .flatMap((place) => place.lines)
    .flatMap(({ id, item }) => {
      const typed = (fields[`line:${id}`] ?? "0").replace(/^\./, "0.");
      const quantity = parseQuantity(typed, item.quantity_unit?.scale);
      if (quantity === undefined && !isLenient) throw new Error(`"${typed}" is not a quantity of ${item.title}.`);
      return quantity ? { id, quantity } : [];
    });
}

export function chosenLines(places: readonly Place[], fields: Fields): LineQuantity[] {
  const lines = typedLines(places, fields);
  if (lines.length === 0) throw new Error("Give at least one item a quantity.");
  return lines;
}

interface Props {
  places: readonly Place[];
  /** Names the place, as "Ship to" does. */
  placeLabel: string;
  /** Follows a quantity, as "left to ship" does. */
  leftLabel: string;
}

export function Goods({ places, placeLabel, leftLabel }: Props): JSX.Element {
  const [chosen, setChosen] = useState(0);
  return (
    <>
      {places.length > 1 && (
        <label>
          {placeLabel}
          <select value={chosen} onChange={(event) => setChosen(Number(event.currentTarget.value))}>
            {places.map(({ name }, index) => (
              <option key={index} value={index}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      {places[chosen]?.lines.map(({ id, item: { title, quantity_unit: unit }, left, usual }) => (
        <label key={id} class="quantity">
          <span>
            {title}
            {unit && `, in ${unitLabel(unit)}`}{" "}
            <small>
              {amountOf(left, unit)} {leftLabel}
            </small>
          </span>
          <input
            type="number"
            name={`line:${id}`}
            min={0}
            max={quantityToDecimal(left, unit?.scale)}
            step={quantityToDecimal(1, unit?.scale)}
            defaultValue={quantityToDecimal(usual, unit?.scale)}
          />
        </label>
      ))}
    </>
  );
}
