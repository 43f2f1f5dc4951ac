// The buttons that change an order, and what came of the last change.
import type { MerchantOrder } from "@tillgate/admin-api";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { send } from "../api.ts";
import { Problem } from "../components/states.tsx";
import { money, sentence, totalIn } from "../format.ts";
import { CancelForm, CollectForm, DeliverForm, ReadyForm, RefundForm, ReleaseForm, ShipForm } from "./forms.tsx";
import {
  hasDownloadsLeft,
  hasGoneOut,
  leftToRefund,
  openDisputes,
  shipmentsUnderWay,
  toCollect,
  toMakeReady,
  toShip,
} from "./progress.ts";

const FORMS = {
  ship: ShipForm,
  deliver: DeliverForm,
  ready: ReadyForm,
  collect: CollectForm,
  refund: RefundForm,
  cancel: CancelForm,
  release: ReleaseForm,
};
type Action = keyof typeof FORMS;

const LABELS: Partial<Record<Action, string>> = { ready: "Ready for pickup", collect: "Collected" };
/** What an outside shop's own admin has no way to do. */
const GATEWAY_ACTIONS: readonly Action[] = ["ready", "release"];

interface Props {
  order: MerchantOrder;
  /** Whether its staff ship and refund in an outside shop. */
  isManagedInShop: boolean;
  onChanged(): void;
}

function actionsFor({ order, isManagedInShop }: Omit<Props, "onChanged">): Action[] {
  if (order.handed_off) return [];
  const release = openDisputes(order).length > 0;
  if (order.status === "canceled") return release ? ["release"] : [];
  const isHeld = order.status === "on_hold";
  const canGo = order.status !== "refunded" && !isHeld;
  const isPossible: Record<Action, boolean> = {
    ship: canGo && toShip(order).length > 0,
    deliver: shipmentsUnderWay(order).length > 0 || (hasDownloadsLeft(order) && !isHeld),
    ready: canGo && toMakeReady(order).length > 0,
    collect: canGo && toCollect(order).length > 0,
    refund: leftToRefund(order) > 0,
    cancel: !hasGoneOut(order),
    release,
  };
  return (isManagedInShop ? GATEWAY_ACTIONS : (Object.keys(FORMS) as Action[])).filter((action) => isPossible[action]);
}

export function Actions({ order, isManagedInShop, onChanged }: Props): JSX.Element {
  const [open, setOpen] = useState<Action>();
  const [adjustmentId, setAdjustmentId] = useState<string>();
  const status = order.adjustments?.find(({ id }) => id === adjustmentId)?.status;
  const actions = actionsFor({ order, isManagedInShop });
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
      {openDisputes(order).map(({ id, totals }) => (
        <p key={id} class="notice waiting" role="status">
          The buyer's bank disputes {money(-totalIn(totals), order.currency)} of this payment.
          {order.status === "on_hold" && " Send nothing until that is settled."} Answer it at the processor.
        </p>
      ))}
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
