// The stock of what an order still has to send. It is a read of its own: counts wait for an import, and the order must not.
import type { StockView } from "@tillgate/admin-api";
import type { JSX } from "preact";
import { Table } from "../components/table.tsx";
import { amountOf } from "../format.ts";
import { useReading } from "../requests.ts";
import { linkTo } from "../route.ts";

const isShort = ({ on_hand = 0, owed }: StockView): boolean => on_hand < owed;

export function Stock({ itemIds }: { itemIds: string[] }): JSX.Element | null {
  const query = new URLSearchParams([...itemIds.map((id) => ["id", id]), ["limit", "1000"]]);
  const { items = [] } = useReading<{ items: StockView[] }>(`stock?${query}`).value ?? {};
  const counted = items.filter(({ on_hand }) => on_hand !== undefined);
  if (counted.length === 0) return null;
  return (
    <div class="card stack order-stock">
      <h2>Stock</h2>
      {counted.filter(isShort).map(({ id, title }) => (
        <p key={id} class="notice bad">
          There is not enough of {title} on hand for all the orders that wait for it.
        </p>
      ))}
      <Table
        name="Stock"
        rows={counted}
        columns={[
          ["Item", ({ title }) => title, "prose"],
          ["On hand", ({ on_hand = 0, quantity_unit }) => amountOf(on_hand, quantity_unit), "figure"],
          ["Owed", ({ owed, quantity_unit }) => amountOf(owed, quantity_unit), "figure"],
          [
            "Held",
            ({ held, quantity_unit }) =>
              held > 0 ? <a href={linkTo("holds")}>{amountOf(held, quantity_unit)}</a> : "0",
            "figure",
          ],
        ]}
      />
    </div>
  );
}
