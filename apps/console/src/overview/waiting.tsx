// What waits for the merchant: receivers that are down, disputes, stock holds, flags, and what was given up.
import type { DisputeView, ReceiverView, ShopView, Waiting } from "@tillgate/admin-api";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { send } from "../api.ts";
import { Problem } from "../components/states.tsx";
import { OrderLink, Time } from "../components/values.tsx";
import { count, money } from "../format.ts";
import { useAttempt, useReading } from "../requests.ts";
import { may } from "../rights.ts";
import { linkTo } from "../route.ts";

/** How long "Try now" is followed: an attempt may take this long to fail. */
const FOLLOWED_MS = 25_000;

interface ReceiverProps {
  receiver: ReceiverView;
  shop: ShopView;
  onTried(): void;
}

function Receiver({ receiver: { id, name, since, waiting, oldest }, shop, onTried }: ReceiverProps): JSX.Element {
  const { isBusy, error, run } = useAttempt();
  const tryNow = (): Promise<void> =>
    run(() => send("POST", `receivers/${encodeURIComponent(id)}/try`, {}).finally(onTried));
  return (
    <div class="notice bad">
      <div>
        <p>
          <b>{name}</b> has not taken a message
          {oldest.order_id && (
            <>
              {" about order "}
              <OrderLink id={oldest.order_id}>{oldest.order_label}</OrderLink>
            </>
          )}{" "}
          since <Time at={since} />.{" "}
          {waiting > 1 && <a href={linkTo("deliveries", { state: "pending" })}>{count(waiting - 1)} more waiting</a>}
        </p>
        <p role="status">{error ?? `Tried ${oldest.attempts}×. ${oldest.last_error}`}</p>
      </div>
      {may(shop, "fulfil") && (
        <button type="button" aria-label={`Try now: ${name}`} aria-disabled={isBusy} onClick={tryNow}>
          Try now
        </button>
      )}
    </div>
  );
}

function Dispute({ order_id, order_label, amount, currency, opened_at }: DisputeView): JSX.Element {
  return (
    <div class="notice waiting">
      <p>
        {money(amount, currency)} of order <OrderLink id={order_id}>{order_label}</OrderLink> is disputed since{" "}
        <Time at={opened_at} />. Answer it at the processor.
      </p>
    </div>
  );
}

export function WhatWaits({ shop }: { shop: ShopView }): JSX.Element {
  const [triedAt, setTriedAt] = useState(0);
  const { value, error, reload } = useReading<Waiting>(
    "waiting",
    ({ receivers }) => receivers.length > 0 && Date.now() - triedAt < FOLLOWED_MS,
  );
  if (!value) return <Problem text={error} onRetry={reload} />;
  function follow(): void {
    setTriedAt(Date.now());
    reload();
  }
  const counts = [
    ["holds", "Stock holds, while buyers confirm a payment", value.holds.length],
    ["attention", "Flags that need your attention", value.flags],
    ["deliveries", "Webhooks and emails that were given up", value.given_up],
  ] as const;
  return (
    <>
      <Problem text={error} onRetry={reload} />
      {value.receivers.map((receiver) => (
        <Receiver key={receiver.id} receiver={receiver} shop={shop} onTried={follow} />
      ))}
      {value.disputes.map((dispute) => (
        <Dispute key={dispute.id} {...dispute} />
      ))}
      {counts
        .filter(([, , number]) => number > 0)
        .map(([page, about, number]) => (
          <a key={page} class="notice waiting" href={linkTo(page)}>
            {about}: {number}
            {number === value.most_counted && " or more"}
          </a>
        ))}
    </>
  );
}
