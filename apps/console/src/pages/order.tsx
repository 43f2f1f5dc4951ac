// One order. It keeps itself fresh while a delivery or a refund is under way.
import type { MerchantOrder } from "@tillgate/admin-api";
import type { JSX } from "preact";
import { DeliveryTable } from "../components/delivery-table.tsx";
import { Heading, type PageProps } from "../components/heading.tsx";
import { Loaded } from "../components/states.tsx";
import { Badge, Time } from "../components/values.tsx";
import { InvoiceCard } from "../invoices/standing.tsx";
import { Actions } from "../order/actions.tsx";
import { Facts } from "../order/details.tsx";
import { History } from "../order/history.tsx";
import { Items } from "../order/items.tsx";
import { PackingSlips } from "../order/packing-slips.tsx";
import { Stock } from "../order/stock.tsx";
import { useReading } from "../requests.ts";
import { may } from "../rights.ts";

const isUnsettled = ({ deliveries = [], adjustments = [], invoice }: MerchantOrder): boolean =>
  deliveries.some(({ state }) => state === "pending") ||
  (!invoice?.to_repay && adjustments.some(({ type, status }) => status === "pending" && type !== "dispute"));

const isPartlyRefunded = ({ refunded, status }: MerchantOrder): boolean =>
  refunded > 0 && status !== "refunded" && status !== "canceled";

const owedItems = ({ line_items }: MerchantOrder): string[] =>
  line_items.filter(({ quantity }) => quantity.total > quantity.fulfilled).map(({ item }) => item.id);

function Order({ shop, id }: Pick<PageProps, "shop"> & { id: string }): JSX.Element {
  const reading = useReading(`orders/${encodeURIComponent(id)}`, isUnsettled);
  const { value, reload } = reading;
  const about = value && (
    <>
      <Badge state={value.status} /> {isPartlyRefunded(value) && <Badge state="partly_refunded" />} Placed{" "}
      <Time at={value.created_at} />
    </>
  );
  return (
    <>
      <Heading title={value ? `Order ${value.label ?? value.id}` : "Order"} about={about} />
      <Loaded from={reading}>
        {(order) => (
          <>
            {shop.orders_managed_in_shop && (
              <p class="notice">Ship, refund or cancel this order in your shop's own admin. The change shows here.</p>
            )}
            <Actions order={order} onChanged={reload} />
            <div class="split">
              <div class="stack">
                {order.invoice && (
                  <InvoiceCard invoice={order.invoice} onChanged={may(shop, "manage") ? reload : undefined} />
                )}
                <Items order={order} />
                {order.can_restock && owedItems(order).length > 0 && (
                  <Stock key={order.revision} itemIds={owedItems(order)} />
                )}
                <History order={order} />
                <div class="card stack">
                  <h2>Deliveries</h2>
                  <DeliveryTable
                    deliveries={order.deliveries ?? []}
                    empty="Nothing was sent. A platform gets webhooks if its profile has a webhook_url."
                    onReplayed={may(shop, "fulfil") ? reload : undefined}
                  />
                </div>
              </div>
              <Facts order={order} />
            </div>
          </>
        )}
      </Loaded>
    </>
  );
}

export function OrderPage({ shop, query: { id = "", slip } }: PageProps): JSX.Element {
  return slip ? <PackingSlips id={id} shipment={slip === "all" ? undefined : slip} /> : <Order shop={shop} id={id} />;
}
