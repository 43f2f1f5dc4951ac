// The platforms that have called, and what each negotiated.
import type { PlatformView } from "@tillgate/admin-api";
import type { JSX } from "preact";
import { Heading, type PageProps } from "../components/heading.tsx";
import { Loaded } from "../components/states.tsx";
import { type Column, Table } from "../components/table.tsx";
import { Badge, Time, WebLink } from "../components/values.tsx";
import { count, platformName, transportName } from "../format.ts";
import { Unproven } from "../lost-sales/parts.tsx";
import { useReading } from "../requests.ts";

const COLUMNS: Column<PlatformView>[] = [
  [
    "Platform and capabilities",
    ({ platform, capabilities }) => (
      <>
        <WebLink url={platform}>{platformName(platform)}</WebLink>
        <small>{capabilities.map((name) => name.replace(/^dev\.ucp\.shopping\./, "")).join(", ")}</small>
      </>
    ),
    "prose",
  ],
  ["Proof", ({ proof }) => (proof === "none" ? <Unproven /> : <Badge state={proof} />)],
  ["Release", ({ release }) => release],
  ["Transports", ({ transports }) => transports.map(transportName).join(", ")],
  ["Calls", ({ calls }) => count(calls), "figure"],
  [
    "Last seen",
    ({ first_seen_at, last_seen_at }) => (
      <>
        <Time at={last_seen_at} />
        <small>
          First: <Time at={first_seen_at} />
        </small>
      </>
    ),
  ],
];

export function Platforms({ shop }: PageProps): JSX.Element {
  const reading = useReading<{ platforms: PlatformView[] }>("platforms");
  const empty = `No platform has called yet. Give one your shop's address, ${shop.public_url}.`;
  return (
    <>
      <Heading title="Platforms" about="Who has called your shop. Without proof, a name is only the caller's claim." />
      <Loaded from={reading}>
        {({ platforms }) => <Table name="Platforms" rows={platforms} columns={COLUMNS} empty={empty} />}
      </Loaded>
    </>
  );
}
