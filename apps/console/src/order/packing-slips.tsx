// An order's packing slips, a sheet each when they are printed.
import type { PackingSlip } from "@tillgate/admin-api";
import type { JSX } from "preact";
import { withQuery } from "../api.ts";
import { Heading } from "../components/heading.tsx";
import { Loaded } from "../components/states.tsx";
import { useReading } from "../requests.ts";
import { linkTo } from "../route.ts";

function Sheet({ slip }: { slip: PackingSlip }): JSX.Element {
  const {
    headings,
    destination: [heading, ...destination],
  } = slip;
  return (
    <article class="card slip" lang={slip.language}>
      <div>
        <h2>{slip.title}</h2>
        <p>{slip.order}</p>
      </div>
      <div class="addresses">
        <p>
          <small>{heading}</small>
          {destination.join("\n")}
          <small>{slip.option}</small>
        </p>
        <p class="muted">{slip.sender.join("\n")}</p>
      </div>
      <table>
        <thead>
          <tr>
            <th scope="col">{headings.item}</th>
            <th scope="col">{headings.sku}</th>
            <th scope="col" class="figure">
              {headings.quantity}
            </th>
          </tr>
        </thead>
        <tbody>
          {slip.lines.map(({ item, sku, quantity }, index) => (
            <tr key={index}>
              <td>{item}</td>
              <td>{sku}</td>
              <td class="figure">{quantity}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>{slip.thanks}</p>
    </article>
  );
}

export function PackingSlips({ id, shipment }: { id: string; shipment?: string }): JSX.Element {
  const path = withQuery(`orders/${encodeURIComponent(id)}/packing-slips`, { shipment });
  const reading = useReading<{ slips: PackingSlip[] }>(path);
  return (
    <>
      <Heading title="Packing slip" about="In the buyer's language, and without prices.">
        <a class="button" href={linkTo("orders", { id })}>
          Back to the order
        </a>
        <button type="button" class="primary" disabled={!reading.value} onClick={() => print()}>
          Print
        </button>
      </Heading>
      <Loaded from={reading}>{({ slips }) => slips.map((slip, index) => <Sheet key={index} slip={slip} />)}</Loaded>
    </>
  );
}
