// Lines and totals, as every page shows them.
import type { Item, Total } from "@tillgate/protocol";
import type { ComponentChildren, JSX } from "preact";
import { useMoney } from "../context.ts";
import { sentence } from "./frame.tsx";

interface LineProps {
  item: Item;
  quantity: number;
  /** Takes the place of the quantity. */
  children?: ComponentChildren;
}

export function Line({ item, quantity, children }: LineProps): JSX.Element {
  const money = useMoney();
  return (
    <li>
      {item.image_url ? (
        <img class="thumb" src={item.image_url} alt="" loading="lazy" />
      ) : (
        <span class="thumb" aria-hidden="true">
          {[...item.title][0]}
        </span>
      )}
      <div>
        <span class="title">{item.title}</span>
        {children ?? <small>{`${quantity} × ${money(item.price)}`}</small>}
      </div>
      <b>{money(item.price * quantity)}</b>
    </li>
  );
}

export function Totals({ totals, label }: { totals: Total[]; label?: string }): JSX.Element {
  const money = useMoney();
  return (
    <dl class="totals" aria-live="polite" aria-atomic="true">
      {totals.map(({ type, display_text, amount }) => (
        <div key={type + display_text} class={type === "total" ? "grand" : undefined}>
          <dt>{(type === "total" && label) || display_text || sentence(type)}</dt>
          <dd>{money(amount)}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Receipt({ lines, totals }: { lines: (LineProps & { id: string })[]; totals: Total[] }): JSX.Element {
  return (
    <section class="summary" aria-label="Order summary">
      <ul class="lines">
        {lines.map(({ id, item, quantity }) => (
          <Line key={id} item={item} quantity={quantity} />
        ))}
      </ul>
      <Totals totals={totals} />
    </section>
  );
}
