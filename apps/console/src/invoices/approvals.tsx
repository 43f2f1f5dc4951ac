// The customers who may pay on invoice.
import type { ApprovalView, ShopView } from "@tillgate/admin-api";
import { toDecimal } from "@tillgate/protocol/money";
import { readAmount } from "@tillgate/protocol/written-numbers";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { send, withQuery } from "../api.ts";
import { Confirm, type Fields } from "../components/confirm.tsx";
import type { PageProps } from "../components/heading.tsx";
import { Loaded } from "../components/states.tsx";
import { type Column, PAGE_SIZE, Pager, Table } from "../components/table.tsx";
import { money } from "../format.ts";
import { useReading } from "../requests.ts";
import { may } from "../rights.ts";

const amounts = (byCurrency: Record<string, number> = {}): string =>
  Object.entries(byCurrency)
    .map(([currency, amount]) => money(amount, currency))
    .join(", ");

function limitIn(text: string, currency: string): number {
  const typed = /^0+([.,]0+)?$/.test(text) ? { amount: 0 } : readAmount(text, currency);
  if ("problem" in typed) throw new Error(typed.problem);
  return typed.amount;
}

interface FormProps {
  shop: ShopView;
  earlier: Partial<ApprovalView>;
  onChanged(): void;
  onClose(): void;
}

function ApprovalForm({ shop: { currencies }, earlier, onChanged, onClose }: FormProps): JSX.Element {
  async function grant({ email, days, ...typed }: Fields): Promise<void> {
    const limits = Object.entries(typed).flatMap(([currency, text]) =>
      text ? [[currency, limitIn(text, currency)]] : [],
    );
    const credit_limits = limits.length > 0 ? Object.fromEntries(limits) : undefined;
    await send("POST", "approvals/grant", { email, days: days && Number(days), credit_limits });
    onChanged();
  }
  return (
    <Confirm title="Approve a customer for invoices" verb="Approve" onConfirm={grant} onClose={onClose}>
      <label>
        Email that they sign in with
        <input name="email" inputMode="email" required readOnly={!!earlier.email} defaultValue={earlier.email} />
      </label>
      <label>
        Days to pay (optional)
        <input name="days" type="number" min={1} max={365} defaultValue={earlier.days} />
      </label>
      {currencies.map((currency) => {
        const limit = earlier.credit_limits?.[currency];
        return (
          <label key={currency}>
            Credit limit in {currency} (optional)
            <input
              name={currency}
              inputMode="decimal"
              defaultValue={limit === undefined ? "" : toDecimal(limit, currency)}
            />
          </label>
        );
      })}
      {currencies.length > 1 && <small>With any limit, they get no invoice in a currency that has none.</small>}
    </Confirm>
  );
}

export function Approvals({ shop, query }: PageProps): JSX.Element {
  const reading = useReading<{ approvals: ApprovalView[]; cursor?: string }>(
    withQuery("approvals", { cursor: query.cursor, limit: PAGE_SIZE }),
  );
  const [editing, setEditing] = useState<Partial<ApprovalView>>();
  const [withdrawing, setWithdrawing] = useState<string>();
  const withdraw = (): Promise<void> => send("POST", "approvals/withdraw", { email: withdrawing }).then(reading.reload);

  const changes = (approval: ApprovalView): JSX.Element => (
    <div class="row">
      <button type="button" class="small" aria-label={`Change ${approval.email}…`} onClick={() => setEditing(approval)}>
        Change…
      </button>
      <button
        type="button"
        class="small"
        aria-label={`Withdraw ${approval.email}…`}
        onClick={() => setWithdrawing(approval.email)}
      >
        Withdraw…
      </button>
    </div>
  );
  const columns: Column<ApprovalView>[] = [
    ["Customer", ({ email }) => email, "prose"],
    ["Days to pay", ({ days }) => days ?? "The shop's"],
    ["Credit limit", ({ credit_limits }) => amounts(credit_limits) || "None", "figure"],
    ["Owes", ({ owed }) => amounts(owed) || "Nothing", "figure"],
  ];
  if (may(shop, "manage")) columns.push(["Approval", changes]);
  return (
    <>
      {may(shop, "manage") && (
        <div class="row">
          <button type="button" class="primary" onClick={() => setEditing({})}>
            Approve a customer…
          </button>
        </div>
      )}
      <Loaded from={reading}>
        {({ approvals, cursor }) => (
          <>
            <Table
              name="Approved customers"
              rows={approvals}
              columns={columns}
              keyOf={({ id }) => id}
              empty="Nobody is approved yet. You can approve a customer before their first sign-in."
            />
            <Pager page="invoices" query={query} next={cursor} />
          </>
        )}
      </Loaded>
      {editing && (
        <ApprovalForm shop={shop} earlier={editing} onChanged={reading.reload} onClose={() => setEditing(undefined)} />
      )}
      {withdrawing && (
        <Confirm
          title={`Withdraw the approval of ${withdrawing}`}
          verb="Withdraw"
          isDangerous
          onConfirm={withdraw}
          onClose={() => setWithdrawing(undefined)}
        >
          <p>They can place no further order on invoice. What they owe stays due.</p>
        </Confirm>
      )}
    </>
  );
}
