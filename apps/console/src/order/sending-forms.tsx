// The forms that send goods, or hand them over.
import type { FulfillmentEvent } from "@tillgate/protocol";
import { CARRIER_NAMES, knownTracking } from "@tillgate/protocol/carriers";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Confirm, type Fields } from "../components/confirm.tsx";
import type { FormProps } from "./form.ts";
import { chosenLines, Goods } from "./goods.tsx";
import { contentsOf, downloadsLeft, toCollect, toMakeReady, toShip } from "./lines.ts";

function TrackingFields({ earlier, isOff }: { earlier?: FulfillmentEvent; isOff?: boolean }): JSX.Element {
  const [carrier, setCarrier] = useState(earlier?.carrier ?? "");
  const [number, setNumber] = useState(earlier?.tracking_number ?? "");
  const known = knownTracking(carrier.trim(), number);
  return (
    <>
      <label>
        Carrier (optional)
        <input
          name="carrier"
          list="carriers"
          value={carrier}
          onInput={(event) => setCarrier(event.currentTarget.value)}
        />
      </label>
      <datalist id="carriers">
        {CARRIER_NAMES.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <label>
        Tracking number
        <input
          name="tracking_number"
          required
          disabled={isOff}
          value={number}
          onInput={(event) => setNumber(event.currentTarget.value)}
        />
      </label>
      <label>
        Tracking URL (optional) <input name="tracking_url" inputMode="url" disabled={isOff} aria-describedby="link" />
      </label>
      <small id="link">
        {known
          ? `Without one, the buyer gets the parcel's page at ${new URL(known.tracking_url).host}.`
          : "Without one, the buyer gets a listed carrier's page, or else only the number."}
      </small>
    </>
  );
}

export function ShipForm({ order, change, onClose }: FormProps): JSX.Element {
  const places = toShip(order);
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
      <TrackingFields isOff={untracked} />
      <label class="check">
        <input type="checkbox" checked={untracked} onChange={() => setUntracked(!untracked)} />
        This parcel is untracked
      </label>
    </Confirm>
  );
}

function ShipmentOptions({ order }: Pick<FormProps, "order">): JSX.Element {
  return (
    <>
      {order.under_way.map(({ id, tracking_number = "Untracked", line_items }) => (
        <option key={id} value={id}>
          {tracking_number}: {contentsOf(order, line_items)}
        </option>
      ))}
    </>
  );
}

export function TrackForm({ order, change, onClose }: FormProps): JSX.Element {
  const [chosen, setChosen] = useState(order.under_way[0]?.id);
  return (
    <Confirm
      title={`Correct the tracking of order ${order.label}`}
      verb="Correct tracking"
      onConfirm={change}
      onClose={onClose}
    >
      <p>The platform and the buyer are told.</p>
      <label>
        Shipment
        <select name="shipment" value={chosen} onChange={(event) => setChosen(event.currentTarget.value)}>
          <ShipmentOptions order={order} />
        </select>
      </label>
      <TrackingFields key={chosen} earlier={order.under_way.find(({ id }) => id === chosen)} />
    </Confirm>
  );
}

export function DeliverForm({ order, change, onClose }: FormProps): JSX.Element {
  return (
    <Confirm title={`Deliver order ${order.label}`} verb="Mark as delivered" onConfirm={change} onClose={onClose}>
      <label>
        What has arrived
        <select name="shipment">
          <option value="">Everything under way{downloadsLeft(order).length > 0 && ", and the downloads"}</option>
          <ShipmentOptions order={order} />
        </select>
      </label>
    </Confirm>
  );
}

export function ReadyForm({ order, change, onClose }: FormProps): JSX.Element {
  const places = toMakeReady(order);
  const ready = (fields: Fields, key: string): Promise<void> =>
    change({ line_items: chosenLines(places, fields) }, key);
  return (
    <Confirm title={`Make order ${order.label} ready`} verb="Mark as ready" onConfirm={ready} onClose={onClose}>
      <p>The buyer is told that they can come for these goods.</p>
      <Goods places={places} placeLabel="Location" leftLabel="left to make ready" />
    </Confirm>
  );
}

export function CollectForm({ order, change, onClose }: FormProps): JSX.Element {
  const places = toCollect(order);
  const collect = (fields: Fields, key: string): Promise<void> =>
    change({ line_items: chosenLines(places, fields) }, key);
  return (
    <Confirm title={`Hand over order ${order.label}`} verb="Mark as collected" onConfirm={collect} onClose={onClose}>
      <Goods places={places} placeLabel="Location" leftLabel="left to collect" />
    </Confirm>
  );
}

export function ReleaseForm({ order, change, onClose }: FormProps): JSX.Element {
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
