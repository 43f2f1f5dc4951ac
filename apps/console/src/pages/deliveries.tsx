// The outbox, by state.
import type { DeliveryView } from "@tillgate/admin-api";
import type { JSX } from "preact";
import { withQuery } from "../api.ts";
import { DeliveryTable } from "../components/delivery-table.tsx";
import { Tabs } from "../components/filters.tsx";
import { Heading, type PageProps } from "../components/heading.tsx";
import { Loaded } from "../components/states.tsx";
import { PAGE_SIZE, Pager } from "../components/table.tsx";
import { TestNotice } from "../components/test-notice.tsx";
import { sentence } from "../format.ts";
import { useReading } from "../requests.ts";
import { may } from "../rights.ts";

const WHEN_EMPTY: Record<string, string> = {
  failed: "Nothing has been given up, or it was dismissed. Look under Pending for what is still being tried.",
  pending: "Nothing is waiting. Look under Delivered for what has gone out.",
  delivered: "Nothing has been delivered yet. Placing or changing an order sends a webhook to its platform.",
};

export function Deliveries({ shop, query }: PageProps): JSX.Element {
  const { state = "failed", cursor } = query;
  const reading = useReading<{ deliveries: DeliveryView[]; cursor?: string }>(
    withQuery("deliveries", { state, cursor, limit: PAGE_SIZE }),
    ({ deliveries }) => deliveries.some((delivery) => delivery.state === "pending"),
  );
  const options = Object.keys(WHEN_EMPTY).map((name): [string, string] => [name, sentence(name)]);
  return (
    <>
      <Heading title="Deliveries" about="Webhooks and emails are tried for three days. A replay gives one three more.">
        <Tabs page="deliveries" query={{ state }} name="state" label="State" options={options} />
      </Heading>
      <Loaded from={reading}>
        {({ deliveries, cursor: next }) => (
          <>
            <DeliveryTable
              deliveries={deliveries}
              empty={WHEN_EMPTY[state]}
              withOrders
              onReplayed={may(shop, "fulfil") ? reading.reload : undefined}
              onDismissed={may(shop, "manage") ? reading.reload : undefined}
            />
            <Pager page="deliveries" query={query} next={next} />
          </>
        )}
      </Loaded>
      {may(shop, "manage") && <TestNotice />}
    </>
  );
}
