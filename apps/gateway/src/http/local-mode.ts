// Local mode relaxes checks, so it must fail closed when a proxy puts it in front of the world.
import { isLoopbackHost } from "@tillgate/operations";
import { Fault } from "@tillgate/protocol";

const FORWARDING_HEADERS = [
  "forwarded",
  "x-forwarded-for",
  "x-forwarded-host",
  "x-forwarded-proto",
  "x-real-ip",
  "via",
];

export function requireLocalRequest(headers: Headers): void {
  const host = (headers.get("host") ?? "").toLowerCase().replace(/:\d+$/, "");
  if (isLoopbackHost(host) && !FORWARDING_HEADERS.some((name) => headers.has(name))) return;
  throw new Fault(
    "forbidden",
    "This gateway is in local mode and serves only loopback. Behind a proxy, start it with --public-url.",
  );
}
