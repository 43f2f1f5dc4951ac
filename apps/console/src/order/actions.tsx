// The buttons that change an order, and what came of the last change.
import type { MerchantOrder, OrderAction } from "@tillgate/admin-api";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { send } from "../api.ts";
import { Problem } from "../components/states.tsx";
import { money, sentence, totalIn } from "../format.ts";
import { CancelForm, CollectForm, DeliverForm, ReadyForm, RefundForm, ReleaseForm, ShipForm } from "./forms.tsx";
import { downloadsLeft } from "./lines.ts";

const FORMS = {
  ship: ShipForm,
  deliver: DeliverForm,
  ready: ReadyForm,
  collect: CollectForm,
  refund: RefundForm,
  cancel: CancelForm,
  release: ReleaseForm,
};

const LABELS: Partial<Record<OrderAction, string>> = { ready: "Ready for pickup", collect: "Collected" };

interface Props {
  order: MerchantOrder;
  onChanged(): void;
}

export function Actions({ order, onChanged }: Props): JSX.Element {
  const [open, setOpen] = useState<OrderAction>();
  const [adjustmentId, setAdjustmentId] = useState<string>();
  const status = order.adjustments?.find(({ id }) => id === adjustmentId)?.status;
  const { actions, adjustments = [] } = order;
  const disputes = adjustments.filter((each) => each.type === "dispute" && each.status === "pending");
  const unsent = actions.includes("deliver") ? downloadsLeft(order).map(({ item }) => item.title) : [];
  const next = actions.find((action) => ["ship", "ready", "collect"].includes(action));
  const Form = open && FORMS[open];

  async function change(body: object, idempotencyKey: string): Promise<void> {
    // A change whose answer was lost may have been made all the same.
    const path = `orders/${encodeURIComponent(order.id)}/${open}`;
    const changed: MerchantOrder = await (await send("POST", path, body, idempotencyKey).finally(onChanged)).json();
    setAdjustmentId(open === "refund" || open === "cancel" ? changed.adjustments?.at(-1)?.id : undefined);
  }

  return (
    <>
      {disputes.map(({ id, totals }) => (
        <p key={id} class="notice waiting" role="status">
          The buyer's bank disputes {money(-totalIn(totals), order.currency)} of this payment.
          {order.status === "on_hold" && " Send nothing until that is settled."} Answer it at the processor.
        </p>
      ))}
      {unsent.length > 0 && (
        <p class="notice waiting">
          The buyer has no link for {unsent.join(", ")}, which had no file. Send that yourself, and then mark it as
          delivered.
        </p>
      )}
      <div class="row">
        {actions.map((action) => (
          <button
            key={action}
            type="button"
            class={action === next ? "primary" : undefined}
            onClick={() => setOpen(action)}
          >
            {LABELS[action] ?? sentence(action)}…
          </button>
        ))}
      </div>
      {status === "failed" && (
        <Problem text="The processor refused to pay the money back, and the order stands as it was. Look up the payment there." />
      )}
      {status === "pending" && (
        <p class="notice waiting" role="status">
          The processor has not paid it yet. The gateway follows it up, so do not refund this again.
        </p>
      )}
      {Form && <Form order={order} change={change} onClose={() => setOpen(undefined)} />}
    </>
  );
}
