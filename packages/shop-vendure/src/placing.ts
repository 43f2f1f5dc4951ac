// Makes a draft for one sale, and turns it into an order that awaits its payment.
import { type BackEnd, DECLINED, refusal } from "@tillgate/shop-remote";
import { misconfigured, VERDICT, type Vendure, type Verdict } from "./admin-api.ts";
import { assignCustomer } from "./customer.ts";
import { codesStillHold, createDraft, deleteDraft } from "./draft.ts";
import type { Holds } from "./holds.ts";
import { quoteIn, refuseFees } from "./quote.ts";
import { cancel, readStanding } from "./standing.ts";
import { quantitiesOf, readShelf } from "./variants.ts";

interface Draft {
  id: string;
  /** The customer who gets the order once its prices are fixed. */
  heirId?: string;
}

const SOLD_OUT = refusal("out_of_stock", "An item has sold out, and nothing was charged.");
const REPRICED = refusal("total_changed", "The total has changed, and nothing was charged. Update the checkout.");

export function placing(connect: () => Promise<Vendure>, holds: Holds): BackEnd<Draft> {
  return {
    async prepare({ basket, quote }) {
      refuseFees(basket);
      const vendure = await connect();
      const lines = quote.lines.map(({ id, itemId, quantity }) => ({ id, itemId, quantity }));
      const wanted = quantitiesOf(lines);
      const shelf = await readShelf(vendure, [...wanted.keys()], await holds.all());
      if ([...wanted].some(([id, quantity]) => quantity > (shelf.items.get(id)?.stock ?? 0))) return SOLD_OUT;
      const id = await createDraft(vendure);
      let draft: Draft | undefined;
      try {
        const agreed = { ...basket, lines, shippingOptionId: quote.shipping?.id };
        const current = await quoteIn(vendure, id, agreed, shelf);
        if (current.lines.some(({ available }) => available !== undefined)) return SOLD_OUT;
        if (current.total !== quote.total) return REPRICED;
        draft = { id, heirId: await assignCustomer(vendure, id, basket.buyer) };
        return draft;
      } finally {
        if (!draft) await deleteDraft(vendure, id);
      }
    },

    async place({ id, heirId }, { quote }) {
      const vendure = await connect();
      let order = await readStanding(vendure, id);
      if (order?.state === "Draft") {
        const wanted = quantitiesOf(quote.lines);
        const { items } = await readShelf(vendure, [...wanted.keys()], await holds.add(id, quote.lines));
        if ([...wanted].some(([itemId, quantity]) => quantity > (items.get(itemId)?.stock ?? 0))) return SOLD_OUT;
        const codes = new Set(quote.discounts?.flatMap(({ code }) => code ?? []));
        if (!(await codesStillHold(vendure, id, [...codes]))) return REPRICED;
        // Vendure prices the order once more on the way. Its refusal leaves a draft.
        await vendure.ask(
          `mutation ($id: ID!) { transitionOrderToState(id: $id, state: "ArrangingPayment") { ${VERDICT} } }`,
          { id },
        );
        order = await readStanding(vendure, id);
      }
      if (!order || order.state === "Draft" || order.state === "Cancelled") return DECLINED;
      if (heirId !== undefined && order.customer?.id !== heirId) {
        const { result } = await vendure.ask<{ result: Verdict | null }>(
          "mutation ($input: SetOrderCustomerInput!) { result: setOrderCustomer(input: $input) { id } }",
          { input: { orderId: id, customerId: heirId } },
        );
        if (!result) throw misconfigured(`Vendure did not give order ${order.code} to its customer.`);
        order = (await readStanding(vendure, id)) ?? order;
      }
      if (vendure.minorUnits(order.totalWithTax) === quote.total) return { id, label: order.code };
      await cancel(vendure, order);
      return REPRICED;
    },

    async discard({ id }) {
      await holds.drop(id);
      await deleteDraft(await connect(), id);
    },
  };
}
