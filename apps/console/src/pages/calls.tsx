// Recent calls, without their bodies.
import type { CallView } from "@tillgate/admin-api";
import type { JSX } from "preact";
import { withQuery } from "../api.ts";
import { Search, Tabs } from "../components/filters.tsx";
import { Heading, type PageProps } from "../components/heading.tsx";
import { Loaded } from "../components/states.tsx";
import { type Column, Table } from "../components/table.tsx";
import { Badge, Time } from "../components/values.tsx";
import { count, platformName, sentence, transportName } from "../format.ts";
import { subjectName, Unproven } from "../lost-sales/parts.tsx";
import { useReading } from "../requests.ts";

const COLUMNS: Column<CallView>[] = [
  [
    "Call",
    ({ operation, request_id, resource_id, trace_id }) => (
      <>
        {sentence(operation)}
        <small>{request_id}</small>
        {resource_id && <small>{resource_id}</small>}
        {trace_id && <small>Trace {trace_id}</small>}
      </>
    ),
    "prose",
  ],
  [
    "Outcome",
    ({ outcome, status, problems = [] }) => (
      <>
        {/* A declined payment is a successful call, with a message. */}
        <Badge state={outcome === "success" && problems.length > 0 ? "with_problems" : outcome} />
        {status && <small>{sentence(status)}</small>}
        {problems.map(({ code, path, ...subject }, index) => (
          <small key={index}>
            {subjectName(subject) && `${subjectName(subject)}: `}
            <code>
              {code} {path}
            </code>
          </small>
        ))}
      </>
    ),
    "prose",
  ],
  [
    "Platform",
    ({ platform, transport, proof, release }) => (
      <>
        <span class="clip" title={platform}>
          {platform || proof ? platformName(platform) : "Not identified"}
        </span>
        {platform && proof === "none" && <Unproven />}
        <small>
          {[transportName(transport), release, proof && proof !== "none" && `proof: ${proof}`]
            .filter(Boolean)
            .join(" · ")}
        </small>
      </>
    ),
  ],
  [
    "Time",
    ({ at, ms }) => (
      <>
        <Time at={at} />
        <small>{count(Math.round(ms))} ms</small>
      </>
    ),
  ],
];

const OUTCOMES: [string, string][] = [
  ["", "All"],
  ["true", "Failed"],
];

export function Calls({ query }: PageProps): JSX.Element {
  const { request_id, failed } = query;
  const reading = useReading<{ calls: CallView[] }>(withQuery("calls", { request_id, failed, limit: "50" }));
  const empty = request_id
    ? "No recent call has that request id. Search the gateway's log for an older one."
    : `No recent call${failed ? " has failed" : "s"}. Search the gateway's log for older ones.`;
  return (
    <>
      <Heading title="Calls" about="The latest 50, without their bodies.">
        <Tabs page="calls" query={query} name="failed" label="Outcome" options={OUTCOMES} />
        <Search page="calls" query={query} name="request_id" label="Request id" />
      </Heading>
      <Loaded from={reading}>
        {({ calls }) => <Table name="Calls" rows={calls} columns={COLUMNS} empty={empty} />}
      </Loaded>
    </>
  );
}
