// The two generations of A2A, and how each carries a UCP fault.
import { ERROR_INFO_TYPE } from "@a2a-js/sdk/errors";
import { type Reply, type RpcId, rpcFaultReply } from "@tillgate/adapter-kit";
import type { Exchange } from "@tillgate/operations";
import { FAULTS, type Fault } from "@tillgate/protocol";
import { MalformedMessage } from "./message.ts";

export const VERSIONS = ["1.0", "0.3"];

/** Major and minor only, as A2A negotiates. A caller that names none speaks 0.3. */
export function requestedVersion({ headers, url }: Exchange): string {
  const named = headers.get("a2a-version") || url.searchParams.get("A2A-Version") || "0.3";
  return named.split(".").slice(0, 2).join(".");
}

function errorDataIn(version: string, fault: Fault): unknown {
  if (version === "0.3") return fault;
  // google.rpc.ErrorInfo holds only strings.
  const { messages: _, ...members } = fault.toJSON();
  const metadata = Object.fromEntries(Object.entries(members).map(([name, value]) => [name, String(value)]));
  return [{ "@type": ERROR_INFO_TYPE, reason: fault.code.toUpperCase(), domain: "ucp.dev", metadata }];
}

/** JSON that is no A2A request never reaches UCP. That is A2A's own error, which its clients read from an HTTP 200. */
export function faultReplyIn(version: string, fault: Fault, id: RpcId): Reply {
  const reply = rpcFaultReply(id, fault, FAULTS[fault.code].a2a, errorDataIn(version, fault));
  return fault.code === "invalid_envelope" || fault instanceof MalformedMessage ? { ...reply, status: 200 } : reply;
}
