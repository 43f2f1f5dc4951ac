// The record of sign-ins and changes.
import type { AuditEntry } from "@tillgate/admin-api";
import type { JSX } from "preact";
import { withQuery } from "../api.ts";
import { Heading, type PageProps } from "../components/heading.tsx";
import { Loaded } from "../components/states.tsx";
import { PAGE_SIZE, Pager, Table } from "../components/table.tsx";
import { Badge, OrderLink, Time } from "../components/values.tsx";
import { money, sentence } from "../format.ts";
import { useReading } from "../requests.ts";

const WAYS: Record<AuditEntry["via"], string> = { console: "Console", api: "API", mcp: "MCP" };

const OUTCOMES: Record<string, string | undefined> = {
  repeated: "Repeated, no change",
  refused: "Processor refused",
  pending: "Left with the processor",
  forbidden: "Not their role",
};

function Outcome({ outcome }: { outcome: string }): JSX.Element {
  // A retry that changed nothing is no failure.
  return <Badge state={outcome === "repeated" ? "none" : outcome} text={OUTCOMES[outcome]} />;
}

function Subject({ entry, shopCurrency }: { entry: AuditEntry; shopCurrency: string }): JSX.Element {
  const { action, target } = entry;
  // Entries from before there were markets name no currency.
  const { currency = shopCurrency, ...details } = entry.details ?? {};
  const facts = Object.entries(details).map(([name, value]) => {
    const isMoney = name === "amount" && typeof value === "number";
    return `${sentence(name)}: ${isMoney ? money(value, String(currency)) : typeof value === "string" ? value : JSON.stringify(value)}`;
  });
  return (
    <>
      {target && (action.startsWith("order.") ? <OrderLink id={target} /> : <code>{target}</code>)}
      <small>{facts.join(" · ")}</small>
    </>
  );
}

export function Audit({ shop, query }: PageProps): JSX.Element {
  const reading = useReading<{ entries: AuditEntry[]; cursor?: string }>(
    withQuery("audit", { cursor: query.cursor, limit: PAGE_SIZE }),
  );
  return (
    <>
      <Heading title="Audit log" about="Sign-ins, exports, and every change with who made it." />
      <Loaded from={reading}>
        {({ entries, cursor }) => (
          <>
            <Table
              name="Audit log"
              rows={entries}
              empty="Nothing has been changed yet. Ship or refund an order, and it is recorded here."
              columns={[
                ["Action", ({ action }) => <code>{action}</code>],
                ["Outcome", ({ outcome }) => <Outcome outcome={outcome} />],
                [
                  "Who and when",
                  ({ by, at }) => (
                    <>
                      {by?.name ?? <span class="muted">Not recorded</span>}
                      <small>
                        <Time at={at} />
                      </small>
                    </>
                  ),
                  "prose",
                ],
                ["Subject", (entry) => <Subject entry={entry} shopCurrency={shop.currency} />, "prose"],
                [
                  "From",
                  ({ via, address, request_id }) => (
                    <>
                      {[WAYS[via], address].filter(Boolean).join(" · ")}
                      <small>{request_id}</small>
                    </>
                  ),
                  "prose",
                ],
              ]}
            />
            <Pager page="audit" query={query} next={cursor} />
          </>
        )}
      </Loaded>
    </>
  );
}
