// The address that a request really comes from.
import ipaddr from "ipaddr.js";

type Range = ReturnType<typeof ipaddr.parseCIDR>;

function rangeOf(network: string): Range {
  if (network.includes("/")) return ipaddr.parseCIDR(network);
  const address = ipaddr.process(network);
  return [address, address.kind() === "ipv4" ? 32 : 128];
}

/** Believes X-Forwarded-For from the right, for as long as each hop is one of the merchant's own proxies. */
export function clientAddressBehind(proxies: readonly string[]): (peer: string, headers: Headers) => string {
  if (proxies.length === 0) return (peer) => peer;
  const trusted = proxies.map(rangeOf);
  const isProxy = (address: string): boolean =>
    ipaddr.isValid(address) && ipaddr.subnetMatch(ipaddr.process(address), { trusted }) === "trusted";
  return (peer, headers) => {
    const hops = [...(headers.get("x-forwarded-for")?.split(",") ?? []).map((hop) => hop.trim()), peer];
    return hops.findLast((hop) => !isProxy(hop)) ?? peer;
  };
}
