// The form that confirms each change to an order.
import type { MerchantOrder } from "@tillgate/admin-api";
import { parseAmount, sum, toDecimal } from "@tillgate/protocol/money";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Confirm, type Fields } from "../components/confirm.tsx";
import { money } from "../format.ts";
import { chosenLines, Goods, typedLines } from "./goods.tsx";
import { contentsOf, downloadsLeft, leftToRefund, toCollect, toMakeReady, toRefund, toShip } from "./lines.ts";

interface Props {
  order: MerchantOrder;
  change(body: object, idempotencyKey: string): Promise<void>;
  onClose(): void;
}

export function ShipForm({ order, change, onClose }: Props): JSX.Element {
  // As they were when the form opened, so that a retry sends the same body.
  const [places] = useState(() => toShip(order));
  const [untracked, setUntracked] = useState(false);
  function ship({ carrier, tracking_number, tracking_url, ...quantities }: Fields, key: string): Promise<void> {
    return change(
      { line_items: chosenLines(places, quantities), carrier, tracking_number, tracking_url, untracked },
      key,
    );
  }
  return (
    <Confirm title={`Ship order ${order.label}`} verb="Mark as shipped" onConfirm={ship} onClose={onClose}>
      <Goods places={places} placeLabel="Ship to" leftLabel="left to ship" />
      <label>
        Carrier (optional) <input name="carrier" />
      </label>
      <label>
        Tracking number <input name="tracking_number" required disabled={untracked} />
      </label>
      <label>
        Tracking URL <input type="url" name="tracking_url" required disabled={untracked} />
      </label>
      <label class="check">
        <input type="checkbox" checked={untracked} onChange={() => setUntracked(!untracked)} />
        This parcel is untracked
      </label>
    </Confirm>
  );
}

export function DeliverForm({ order, change, onClose }: Props): JSX.Element {
  const [shipments] = useState(() => order.fulfillment.events.filter(({ id }) => order.under_way.includes(id)));
  return (
    <Confirm title={`Deliver order ${order.label}`} verb="Mark as delivered" onConfirm={change} onClose={onClose}>
      <label>
        What has arrived
        <select name="shipment">
          <option value="">Everything under way{downloadsLeft(order).length > 0 && ", and the downloads"}</option>
          {shipments.map(({ id, tracking_number = "Untracked", line_items }) => (
            <option key={id} value={id}>
              {tracking_number}: {contentsOf(order, line_items)}
            </option>
          ))}
        </select>
      </label>
    </Confirm>
  );
}

export function ReadyForm({ order, change, onClose }: Props): JSX.Element {
  const [places] = useState(() => toMakeReady(order));
  const ready = (fields: Fields, key: string): Promise<void> =>
    change({ line_items: chosenLines(places, fields) }, key);
  return (
    <Confirm title={`Make order ${order.label} ready`} verb="Mark as ready" onConfirm={ready} onClose={onClose}>
      <p>The buyer is told that they can come for these goods.</p>
      <Goods places={places} placeLabel="Location" leftLabel="left to make ready" />
    </Confirm>
  );
}

export function CollectForm({ order, change, onClose }: Props): JSX.Element {
  const [places] = useState(() => toCollect(order));
  const collect = (fields: Fields, key: string): Promise<void> =>
    change({ line_items: chosenLines(places, fields) }, key);
  return (
    <Confirm title={`Hand over order ${order.label}`} verb="Mark as collected" onConfirm={collect} onClose={onClose}>
      <Goods places={places} placeLabel="Location" leftLabel="left to collect" />
    </Confirm>
  );
}

function Reason(): JSX.Element {
  return (
    <label>
      Reason (optional, shown to the platform and the buyer) <input name="reason" />
    </label>
  );
}

export function RefundForm({ order, change, onClose }: Props): JSX.Element {
  const { currency, label } = order;
  const [left] = useState(() => leftToRefund(order));
  const [places] = useState(() => toRefund(order));
  const [text, setText] = useState("");
  const amount = parseAmount(text.trim(), currency);
  /** Choosing items suggests what was paid for them. */
  function suggest({ currentTarget }: { currentTarget: HTMLElement }): void {
    const prices = order.refundable.map(({ id, amount: whole }) => {
      const input = currentTarget.querySelector<HTMLInputElement>(`[name="line:${CSS.escape(id)}"]`);
      return (whole * Number(input?.value)) / Number(input?.max) || 0;
    });
    const price = Math.min(left, Math.round(sum(prices)));
    setText(price > 0 ? toDecimal(price, currency) : "");
  }
  function refund({ reason, ...quantities }: Fields, key: string): Promise<void> {
    if (!amount) throw new Error(`Write an amount above zero, in the form ${toDecimal(left, currency)}.`);
    if (amount > left) throw new Error(`Only ${money(left, currency)} is left to refund.`);
    const lines = typedLines(places, quantities);
    return change({ amount, line_items: lines.length > 0 ? lines : undefined, reason }, key);
  }
  const verb = amount ? `Refund ${money(amount, currency)}` : "Refund";
  return (
    <Confirm title={`Refund order ${label}`} verb={verb} isDangerous onConfirm={refund} onClose={onClose}>
      <p>
        A refund cannot be undone, and returns no goods to stock. Items that you choose are no longer sent, and cannot
        be downloaded.
      </p>
      <div class="stack" onInput={suggest}>
        <Goods places={places} placeLabel="" leftLabel="left to refund" />
      </div>
      <label>
        Amount in {currency}
        <input inputMode="decimal" required value={text} onInput={(event) => setText(event.currentTarget.value)} />
      </label>
      <div>
        <button type="button" class="small" onClick={() => setText(toDecimal(left, currency))}>
          All that is left: {money(left, currency)}
        </button>
      </div>
      <Reason />
    </Confirm>
  );
}

export function CancelForm({ order, change, onClose }: Props): JSX.Element {
  return (
    <Confirm title={`Cancel order ${order.label}`} verb="Cancel order" isDangerous onConfirm={change} onClose={onClose}>
      <p>
        The buyer gets {money(leftToRefund(order), order.currency)} back, and the goods return to stock. This cannot be
        undone.
      </p>
      <Reason />
    </Confirm>
  );
}

export function ReleaseForm({ order, change, onClose }: Props): JSX.Element {
  return (
    <Confirm title={`Release order ${order.label}`} verb="Release" isDangerous onConfirm={change} onClose={onClose}>
      <p>This ends the hold. If you send the goods and then lose the dispute, both they and the money are gone.</p>
      <label>
        The dispute
        <select name="outcome">
          <option value="">Is still open</option>
          <option value="won">Has been won</option>
          <option value="lost">Has been lost</option>
        </select>
      </label>
    </Confirm>
  );
}
