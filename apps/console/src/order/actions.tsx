// The buttons that change an order, and what came of the last change.
import type { MerchantOrder, OrderAction } from "@tillgate/admin-api";
import type { FunctionComponent, JSX } from "preact";
import { useState } from "preact/hooks";
import { send } from "../api.ts";
import { Problem } from "../components/states.tsx";
import { money, totalIn } from "../format.ts";
import { linkTo } from "../route.ts";
import type { FormProps } from "./form.ts";
import { contentsOf, downloadsLeft } from "./lines.ts";
import { CancelForm, CreditForm, RefundForm, ReturnForm } from "./refund-forms.tsx";
import { CollectForm, DeliverForm, ReadyForm, ReleaseForm, ShipForm, TrackForm } from "./sending-forms.tsx";

const FORMS: Record<OrderAction, [label: string, form: FunctionComponent<FormProps>]> = {
  ship: ["Ship", ShipForm],
  track: ["Correct tracking", TrackForm],
  deliver: ["Deliver", DeliverForm],
  ready: ["Ready for pickup", ReadyForm],
  collect: ["Collected", CollectForm],
  return: ["Record a return", ReturnForm],
  refund: ["Refund", RefundForm],
  credit: ["Credit", CreditForm],
  cancel: ["Cancel", CancelForm],
  release: ["Release", ReleaseForm],
};

/** What the merchant should know before they act. */
function Cautions({ order }: { order: MerchantOrder }): JSX.Element {
  const disputes = (order.adjustments ?? []).filter((each) => each.type === "dispute" && each.status === "pending");
  const unsent = order.actions.includes("deliver") ? downloadsLeft(order).map(({ item }) => item.title) : [];
  const returned = order.refundable.flatMap(({ id, returned }) => (returned > 0 ? { id, quantity: returned } : []));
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
      {returned.length > 0 && <p class="notice waiting">Returned, and not refunded: {contentsOf(order, returned)}.</p>}
    </>
  );
}

/** By the order itself, so that it also tells of a refund whose answer was lost. */
function Outcome({ before, order }: { before: MerchantOrder; order: MerchantOrder }): JSX.Element | null {
  const added = (order.adjustments ?? []).slice(before.adjustments?.length).filter(({ type }) => type !== "dispute");
  // No processor has a part in it, and the invoice says what follows.
  if (order.invoice) return null;
  const refused = added.find(({ status }) => status === "failed");
  if (refused)
    return (
      <Problem
        text={`The processor refused to pay the money back. ${refused.description ?? ""} Look up the payment there.`}
      />
    );
  if (added.some(({ status }) => status === "pending")) {
    return (
      <p class="notice waiting" role="status">
        The processor has not paid it yet. The gateway follows it up, so do not refund this again.
      </p>
    );
  }
  if (order.refunded <= before.refunded) return null;
  return (
    <p class="notice good" role="status">
      {money(order.refunded - before.refunded, order.currency)} has been paid back to the buyer.
    </p>
  );
}

interface Props {
  order: MerchantOrder;
  onChanged(): void;
}

export function Actions({ order, onChanged }: Props): JSX.Element {
  const [open, setOpen] = useState<{ action: OrderAction; seen: MerchantOrder }>();
  const [before, setBefore] = useState<MerchantOrder>();
  const next = order.actions.find((action) => ["ship", "ready", "collect"].includes(action));
  const hasGoods = order.fulfillment.expectations.some(({ method_type }) => method_type !== "digital");
  const Form = open && FORMS[open.action][1];

  async function change(body: object, idempotencyKey: string): Promise<void> {
    setBefore(open?.seen);
    const path = `orders/${encodeURIComponent(order.id)}/${open?.action}`;
    // A change whose answer was lost may have been made all the same.
    await send("POST", path, { ...body, revision: open?.seen.revision }, idempotencyKey).finally(onChanged);
  }

  return (
    <>
      <Cautions order={order} />
      <div class="row">
        {order.actions.map((action) => (
          <button
            key={action}
            type="button"
            class={action === next ? "primary" : undefined}
            onClick={() => setOpen({ action, seen: order })}
          >
            {FORMS[action][0]}…
          </button>
        ))}
        {hasGoods && (
          <a class="button" href={linkTo("orders", { id: order.id, slip: "all" })}>
            Packing slip
          </a>
        )}
      </div>
      {before && <Outcome before={before} order={order} />}
      {Form && <Form order={open.seen} change={change} onClose={() => setOpen(undefined)} />}
    </>
  );
}
