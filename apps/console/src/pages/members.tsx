// One member of the loyalty program, found by their email.
import type { MemberEntry, MemberView } from "@tillgate/admin-api";
import type { JSX } from "preact";
import { Search } from "../components/filters.tsx";
import { Heading, type PageProps } from "../components/heading.tsx";
import { Empty, Loaded } from "../components/states.tsx";
import { type Column, Table } from "../components/table.tsx";
import { OrderLink, Time } from "../components/values.tsx";
import { count } from "../format.ts";
import { useReading } from "../requests.ts";

const COLUMNS: Column<MemberEntry>[] = [
  ["Order", ({ order_id, label }) => <OrderLink id={order_id}>{label}</OrderLink>],
  ["Placed", ({ created_at }) => <Time at={created_at} />],
  ["Earned", ({ earned }) => count(earned), "figure"],
  ["Taken back", ({ earned, kept }) => count(earned - kept), "figure"],
  ["Kept", ({ kept }) => count(kept), "figure"],
];

function Member({ email }: { email: string }): JSX.Element {
  const reading = useReading<MemberView>(`members/${encodeURIComponent(email)}?limit=200`);
  return (
    <Loaded from={reading}>
      {({ display_id, tier, next_tier, points_name, balance, entries, has_more }) => (
        <>
          <div class="card stack">
            <h2>{`${count(balance)} ${points_name}`}</h2>
            <p>{[tier?.name, display_id].filter(Boolean).join(" · ")}</p>
            {next_tier && <p class="muted">{`${count(next_tier.threshold - balance)} more to ${next_tier.name}`}</p>}
          </div>
          <Table name="Orders" rows={entries} columns={COLUMNS} empty="No order has earned points yet." />
          {has_more && <p class="muted">These are the latest {entries.length} orders. The balance counts all.</p>}
        </>
      )}
    </Loaded>
  );
}

export function Members({ query }: PageProps): JSX.Element {
  return (
    <>
      <Heading title="Members" about="A customer's tier and points." />
      <Search page="members" query={query} name="email" label="The email that they sign in with" />
      {query.email ? <Member email={query.email} /> : <Empty>Search for a member by their whole email.</Empty>}
    </>
  );
}
