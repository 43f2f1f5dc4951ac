// What the gateway could not settle alone.
import type { FlagView } from "@tillgate/admin-api";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { send, withQuery } from "../api.ts";
import { Confirm } from "../components/confirm.tsx";
import { Heading, type PageProps } from "../components/heading.tsx";
import { Empty, Loaded } from "../components/states.tsx";
import { Pager } from "../components/table.tsx";
import { OrderLink, Time } from "../components/values.tsx";
import { sentence } from "../format.ts";
import { useReading } from "../requests.ts";
import { may } from "../rights.ts";

export function Attention({ shop, query }: PageProps): JSX.Element {
  const reading = useReading<{ flags: FlagView[]; cursor?: string }>(withQuery("attention", { cursor: query.cursor }));
  const [dismissing, setDismissing] = useState<FlagView>();
  return (
    <>
      <Heading title="Attention" about="What the gateway could not settle alone, and signs of abuse." />
      <Loaded from={reading}>
        {({ flags, cursor }) => (
          <>
            {flags.length === 0 && (
              <Empty>
                Nothing needs you. A stalled payment, a failed refund, a dispute or a run of declined cards would be
                listed here.
              </Empty>
            )}
            {flags.map((flag) => (
              <article key={flag.id} class="card stack">
                <h2>{sentence(flag.type)}</h2>
                <p>{flag.content}</p>
                <small>
                  <Time at={flag.created_at} />
                  {flag.checkout_id && ` · Checkout ${flag.checkout_id}`}
                  {flag.payment_key && ` · Payment key ${flag.payment_key}`}
                </small>
                <div class="row">
                  {may(shop, "manage") && (
                    <button type="button" onClick={() => setDismissing(flag)}>
                      Dismiss…
                    </button>
                  )}
                  {flag.order_id && <OrderLink id={flag.order_id}>Open the order</OrderLink>}
                </div>
              </article>
            ))}
            <Pager page="attention" query={query} next={cursor} />
          </>
        )}
      </Loaded>
      {dismissing && (
        <Confirm
          title={`Dismiss “${sentence(dismissing.type)}”`}
          verb="Take off the list"
          onConfirm={() =>
            send("POST", `attention/${encodeURIComponent(dismissing.id)}/dismiss`, {}).then(reading.reload)
          }
          onClose={() => setDismissing(undefined)}
        >
          <p>
            {dismissing.checkout_id ? "This changes neither the payment nor the order." : "This changes nothing else."}{" "}
            Do it once you have dealt with the matter.
          </p>
        </Confirm>
      )}
    </>
  );
}
