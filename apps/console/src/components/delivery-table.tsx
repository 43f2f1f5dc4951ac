// Webhooks and emails, and replaying or dismissing those that were given up.
import type { DeliveryView } from "@tillgate/admin-api";
import type { JSX } from "preact";
import { send } from "../api.ts";
import { sentence } from "../format.ts";
import { useAttempt } from "../requests.ts";
import { Problem } from "./states.tsx";
import { type Column, Table } from "./table.tsx";
import { Badge, OrderLink, Time } from "./values.tsx";

interface Props {
  deliveries: DeliveryView[];
  empty?: string;
  withOrders?: boolean;
  /** Absent for one who may not replay. */
  onReplayed?(): void;
  /** Absent for one who may not dismiss. */
  onDismissed?(): void;
}

export function DeliveryTable({ deliveries, empty, withOrders, onReplayed, onDismissed }: Props): JSX.Element {
  const { isBusy, error, run } = useAttempt();
  const replay = (id: string): Promise<void> =>
    run(() => send("POST", `deliveries/${encodeURIComponent(id)}/replay`, {}).then(onReplayed));
  const dismiss = (ids: string[]): Promise<void> =>
    run(() => send("POST", "deliveries/dismiss", { ids }).then(onDismissed));
  const givenUp = deliveries.filter(({ state }) => state === "failed").map(({ id }) => id);

  const order: Column<DeliveryView> = [
    "Order",
    ({ order_id, order_label }) => order_id && <OrderLink id={order_id}>{order_label}</OrderLink>,
  ];
  const columns: Column<DeliveryView>[] = [
    [
      "Type",
      ({ type, to, receiver, subject }) => (
        <>
          {sentence(type)} to {{ platform: receiver, buyer: "the buyer", merchant: "you" }[to]}
          {subject && <small>{subject}</small>}
        </>
      ),
      "prose",
    ],
    [
      "State",
      ({ id, state }) => (
        <>
          <Badge state={state} />{" "}
          {(state === "failed" || state === "dismissed") && onReplayed && (
            <button type="button" class="small" aria-disabled={isBusy} onClick={() => replay(id)}>
              Replay
            </button>
          )}{" "}
          {state === "failed" && onDismissed && (
            <button type="button" class="small" aria-disabled={isBusy} onClick={() => dismiss([id])}>
              Dismiss
            </button>
          )}
        </>
      ),
    ],
    ...(withOrders ? [order] : []),
    ["Queued", ({ created_at }) => <Time at={created_at} />],
    [
      "Attempts",
      ({ attempts, state, last_error, next_attempt_at }) => (
        <>
          {attempts}
          {state !== "delivered" && last_error && <small>{last_error}</small>}
          {state === "pending" && next_attempt_at && (
            <small>
              Next: <Time at={next_attempt_at} />
            </small>
          )}
        </>
      ),
      "prose",
    ],
  ];
  return (
    <>
      <Problem text={error} />
      <Table name="Webhooks and emails" rows={deliveries} columns={columns} empty={empty} keyOf={({ id }) => id} />
      {givenUp.length > 1 && onDismissed && (
        <div class="row end">
          <button type="button" aria-disabled={isBusy} onClick={() => dismiss(givenUp)}>
            Dismiss these {givenUp.length}
          </button>
        </div>
      )}
    </>
  );
}
