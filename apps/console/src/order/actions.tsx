// The buttons that change an order, and what came of the last change.
import type { MerchantOrder } from "@tillgate/admin-api";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { send } from "../api.ts";
import { Problem } from "../components/states.tsx";
import { sentence } from "../format.ts";
import { CancelForm, DeliverForm, RefundForm, ShipForm } from "./forms.tsx";
import { hasDownloadsLeft, leftToRefund, linesToShip, shipmentsUnderWay } from "./progress.ts";

const FORMS = { ship: ShipForm, deliver: DeliverForm, refund: RefundForm, cancel: CancelForm };
type Action = keyof typeof FORMS;

function actionsFor(order: MerchantOrder): Action[] {
  if (order.status === "canceled") return [];
  const isPossible: Record<Action, boolean> = {
    ship: order.status !== "refunded" && linesToShip(order).length > 0,
    deliver: shipmentsUnderWay(order).length > 0 || hasDownloadsLeft(order),
    refund: leftToRefund(order) > 0,
    cancel: order.fulfillment.events.length === 0,
  };
  return (Object.keys(FORMS) as Action[]).filter((action) => isPossible[action]);
}

export function Actions({ order, onChanged }: { order: MerchantOrder; onChanged(): void }): JSX.Element {
  const [open, setOpen] = useState<Action>();
  const [adjustmentId, setAdjustmentId] = useState<string>();
  const status = order.adjustments?.find(({ id }) => id === adjustmentId)?.status;
  const Form = open && FORMS[open];

  async function change(body: object, idempotencyKey: string): Promise<void> {
    // A change whose answer was lost may have been made all the same.
    const path = `orders/${encodeURIComponent(order.id)}/${open}`;
    const changed: MerchantOrder = await (await send("POST", path, body, idempotencyKey).finally(onChanged)).json();
    setAdjustmentId(open === "refund" || open === "cancel" ? changed.adjustments?.at(-1)?.id : undefined);
  }

  return (
    <>
      <div class="row">
        {actionsFor(order).map((action) => (
          <button
            key={action}
            type="button"
            class={action === "ship" ? "primary" : undefined}
            onClick={() => setOpen(action)}
          >
            {sentence(action)}…
          </button>
        ))}
      </div>
      {status === "failed" && (
        <Problem text="The processor refused to pay the money back, and the order stands as it was. Look up the payment there." />
      )}
      {status === "pending" && (
        <p class="notice waiting" role="status">
          The processor has not answered yet. The gateway keeps trying, so do not refund this again.
        </p>
      )}
      {Form && <Form order={order} change={change} onClose={() => setOpen(undefined)} />}
    </>
  );
}
