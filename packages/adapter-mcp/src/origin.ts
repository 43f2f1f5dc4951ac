// MCP requires an Origin check, so that a web page cannot drive a server that only its visitor can reach.
import { type Exchange, isLoopbackHost, type Service } from "@tillgate/operations";
import { Fault } from "@tillgate/protocol";

export function checkOrigin({ headers, url }: Exchange, { local }: Service): void {
  const origin = headers.get("origin");
  if (origin === null || origin === url.origin) return;
  if (local && URL.canParse(origin) && isLoopbackHost(new URL(origin).hostname)) return;
  throw new Fault("forbidden", "Requests from other web origins are not allowed.");
}
