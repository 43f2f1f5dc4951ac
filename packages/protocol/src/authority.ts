// Namespace authority (Overview, "Authority Binding"): only a domain's owner may define names under it.

/** Whether the host of `url`, reversed, is `name` or its first labels. */
export function hasAuthority(name: string, url: string): boolean {
  if (!URL.canParse(url)) return false;
  const { protocol, username, password, hostname } = new URL(url);
  const labels = hostname.replace(/\.$/, "").split(".").reverse();
  // The URL parser has turned any host that ends in a number into an IPv4 address.
  const isDomain = labels.length > 1 && !/^\d+$/.test(labels[0] ?? "");
  return protocol === "https:" && !username && !password && isDomain && `${name}.`.startsWith(`${labels.join(".")}.`);
}
