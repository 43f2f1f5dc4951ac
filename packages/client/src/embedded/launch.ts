// Whether a checkout or a cart can be embedded, and the URL that starts its session.
import type { Resource, SessionOptions } from "./types.ts";

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** Undefined unless it is safe to send a buyer there. */
export function pageUrl(text: unknown): URL | undefined {
  if (typeof text !== "string" || !URL.canParse(text)) return undefined;
  const url = new URL(text);
  const isSecure = url.protocol === "https:" || (url.protocol === "http:" && LOOPBACK.test(url.hostname));
  return isSecure && !url.username && !url.password ? url : undefined;
}

function configOf(resource: Resource): Record<string, unknown> | undefined {
  const services = resource.ucp?.services?.["dev.ucp.shopping"];
  const binding = Array.isArray(services) ? services.find((each) => each?.transport === "embedded") : undefined;
  return binding && (binding.config ?? {});
}

/** If not, send the buyer to its `continue_url`. */
export function canEmbed(resource: Resource): boolean {
  return configOf(resource) !== undefined && pageUrl(resource.continue_url) !== undefined;
}

export interface ParameterNames {
  prefix: string;
  delegate: string;
}

export interface Launch {
  url: string;
  /** The delegations that the host can handle and the business allows. */
  requested: string[];
}

export function launch(resource: Resource, names: ParameterNames, handled: string[], options: SessionOptions): Launch {
  const config = configOf(resource);
  const url = pageUrl(resource.continue_url);
  if (!config) throw new TypeError(`The business does not offer to embed ${resource.id}. Ask canEmbed first.`);
  if (!url) throw new TypeError(`${resource.id} needs a continue_url that is https, or http on loopback.`);

  const { delegate, color_scheme: schemes } = config;
  const requested = handled.filter((name) => Array.isArray(delegate) && delegate.includes(name));
  const hasScheme = !Array.isArray(schemes) || schemes.includes(options.colorScheme);
  const parameters = Object.entries({
    [`${names.prefix}_version`]: resource.ucp.version,
    [`${names.prefix}_auth`]: options.token,
    [`${names.prefix}_color_scheme`]: hasScheme ? options.colorScheme : undefined,
    [names.delegate]: requested.join(","),
  }).flatMap(([name, value]) => (value ? [{ name, value }] : []));

  // Not through `searchParams`, which would encode the business's own query anew and break a signature over it.
  const replaced = [names.delegate, ...parameters.map(({ name }) => name)];
  const kept = url.search
    .slice(1)
    .split("&")
    .filter((pair) => pair && !replaced.includes(pair.replace(/=.*/, "")));
  url.search = [...kept, ...parameters.map(({ name, value }) => `${name}=${encodeURIComponent(value)}`)].join("&");
  return { url: url.href, requested };
}
