// Local mode relaxes checks, so it must fail closed when a proxy puts it in front of the world.
import { isLoopbackHost } from "@tillgate/operations";
import { Fault } from "@tillgate/protocol";
import ipaddr from "ipaddr.js";

const FORWARDING_HEADERS = [
  "forwarded",
  "x-forwarded-for",
  "x-forwarded-host",
  "x-forwarded-proto",
  "x-real-ip",
  "via",
];

const isLoopbackAddress = (address: string): boolean =>
  address === "127.0.0.1" || (ipaddr.isValid(address) && ipaddr.process(address).range() === "loopback");

export function requireLocalRequest({ headers, url }: Request, peer: string | undefined): void {
  const named = headers.get("host");
  // Anyone can write a Host header. Only a request that was made in this process has neither that nor a peer.
  if (peer === undefined && named !== null) {
    throw new Fault(
      "forbidden",
      "This gateway is in local mode, and cannot tell where the request came from. Give createGateway a peerAddress.",
    );
  }
  const host = (named ?? new URL(url).host).toLowerCase().replace(/:\d+$/, "");
  const isNear = peer === undefined || isLoopbackAddress(peer);
  if (isNear && isLoopbackHost(host) && !FORWARDING_HEADERS.some((name) => headers.has(name))) return;
  throw new Fault(
    "forbidden",
    "This gateway is in local mode and serves only loopback. Behind a proxy, start it with --public-url.",
  );
}
