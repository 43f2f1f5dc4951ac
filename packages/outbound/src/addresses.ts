// Which IP addresses the gateway may dial on a caller's word.
import ipaddr from "ipaddr.js";

const GLOBAL_UNICAST = ipaddr.IPv6.parseCIDR("2000::/3");

/** Public means outside every special-purpose range of RFC 6890, also when wrapped in IPv6. */
export function addressKind(address: string): "public" | "loopback" | "special" {
  const parsed = ipaddr.process(address);
  const range = parsed.range();
  if (range === "loopback") return "loopback";
  return range === "unicast" && (parsed.kind() === "ipv4" || parsed.match(GLOBAL_UNICAST)) ? "public" : "special";
}

/** The address in a host such as "[::1]", or undefined for a name. */
export function ipLiteral(host: string): string | undefined {
  const bare = host.replace(/^\[(.*)\]$/, "$1");
  return ipaddr.isValid(bare) ? bare : undefined;
}

export function isLoopbackHost(host: string): boolean {
  const address = ipLiteral(host);
  return address === undefined ? host === "localhost" : addressKind(address) === "loopback";
}
