// The stock that waits for buyers who are confirming a payment with their bank.
import type { HoldView } from "@tillgate/admin-api";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { send } from "../api.ts";
import { Confirm } from "../components/confirm.tsx";
import { Heading, type PageProps } from "../components/heading.tsx";
import { Loaded } from "../components/states.tsx";
import { type Column, Table } from "../components/table.tsx";
import { Time } from "../components/values.tsx";
import { amountOf, money } from "../format.ts";
import { useReading } from "../requests.ts";
import { may } from "../rights.ts";

const goodsOf = ({ items }: HoldView): string =>
  items.map(({ quantity, quantity_unit, title }) => `${amountOf(quantity, quantity_unit)} × ${title}`).join(", ");

export function Holds({ shop }: PageProps): JSX.Element {
  const reading = useReading<{ holds: HoldView[] }>("holds", ({ holds }) => holds.length > 0);
  const [ending, setEnding] = useState<HoldView>();
  const columns: Column<HoldView>[] = [
    [
      "Goods",
      (hold) => (
        <>
          {goodsOf(hold)}
          {hold.codes.length > 0 && <small>Codes: {hold.codes.join(", ")}</small>}
        </>
      ),
      "prose",
    ],
    ["Total", ({ total, currency }) => money(total, currency), "figure"],
    [
      "Buyer",
      ({ email, address }) => (
        <>
          {email}
          <small>{address}</small>
        </>
      ),
    ],
    [
      "Until",
      (hold) => (
        <>
          <Time at={hold.ends_at} />{" "}
          {may(shop, "fulfil") && (
            <button type="button" class="small" onClick={() => setEnding(hold)}>
              End…
            </button>
          )}
        </>
      ),
    ],
  ];
  return (
    <>
      <Heading title="Holds" about="Stock that waits while a buyer confirms a payment with their bank." />
      <Loaded from={reading}>
        {({ holds }) => (
          <Table
            name="Holds"
            rows={holds}
            columns={columns}
            empty="Nothing is held."
            keyOf={(hold) => hold.checkout_id}
          />
        )}
      </Loaded>
      {ending && (
        <Confirm
          title="End this hold"
          verb="Put back on sale"
          onConfirm={() => send("POST", `holds/${encodeURIComponent(ending.checkout_id)}/end`, {}).then(reading.reload)}
          onClose={() => setEnding(undefined)}
        >
          <p>{goodsOf(ending)}</p>
          <p>The buyer can still pay while the stock lasts. If it has gone by then, they are not charged.</p>
        </Confirm>
      )}
    </>
  );
}
