// Where a permalink's buyer is sent. Nothing in the link can choose another origin.

const SENSITIVE = /token|secret|passw|credential|mandate|session|cookie|auth|bearer|jwt|key|otp|email|phone/i;

/** The link's `continue_to` as an absolute URL, if it has exactly one and that is a safe path. */
export function preferredDestination({ searchParams, origin }: URL): string | undefined {
  const [path, another] = searchParams.getAll("continue_to");
  if (path === undefined || another !== undefined || !/^\/(?!\/)[^\\\s\p{Cc}]*$/u.test(path)) return undefined;
  const resolved = new URL(path, origin);
  // "/.//host" has a harmless origin, but a path that the next redirect might take for another.
  const isSafe = resolved.origin === origin && !resolved.pathname.startsWith("//") && !path.includes("://");
  return isSafe ? resolved.href : undefined;
}

/** Campaign and storefront parameters follow the buyer. The destination's own win. */
export function withPassedOn(destination: string, parameters: [string, string][]): string {
  const url = new URL(destination);
  const own = new Set(url.searchParams.keys());
  const passed = new URLSearchParams(parameters.filter(([name]) => !own.has(name) && !SENSITIVE.test(name)));
  // Appending to `searchParams` would write the destination's own query anew, and encode the separators in it.
  url.search = [url.search, String(passed)].filter(Boolean).join("&");
  return url.href;
}
