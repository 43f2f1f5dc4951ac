// What a host asks for in the query of an embedded page, and the resource in the host's own release.
import type { HostSession } from "@tillgate/checkout/boot";
import type { Exchange, Service } from "@tillgate/operations";
import { Fault, type JsonObject, type Release, releaseOf, releasesOf, SHOPPING } from "@tillgate/protocol";
import type { PageSettings } from "./settings.ts";

const PREFIXES: Record<string, string> = { checkout: "ec", cart: "ep" };

function parameter({ url }: Exchange, page: string, name: string): string | undefined {
  return url.searchParams.get(`${PREFIXES[page]}_${name}`) ?? undefined;
}

function hostsRelease({ business }: Service, exchange: Exchange, page: string): Release | undefined {
  const version = parameter(exchange, page, "version");
  if (version === undefined) return undefined;
  const release = releaseOf(version, releasesOf(business).served);
  if (release.pages[`${SHOPPING}.${page}`]) return release;
  throw new Fault("version_unsupported", `UCP ${version} has no ${page}.`);
}

/** Undefined unless the page may be embedded, and a host has asked for that. `forHost` refuses an unknown version. */
export function hostSessionOf(
  service: Service,
  { hosts }: PageSettings,
  exchange: Exchange,
  page: string,
): HostSession | undefined {
  const allowed = service.delegationsFor(page);
  const version = parameter(exchange, page, "version");
  if (!allowed || version === undefined) return undefined;
  const asked = parameter(exchange, page, page === "cart" ? "cart_delegate" : "delegate")?.split(",") ?? [];
  const agreed = allowed.filter((name) => asked.some((each) => each.trim() === name));
  const scheme = parameter(exchange, page, "color_scheme");
  return {
    ...hosts,
    version,
    // An instrument that the host has chosen is of no use without the host's credential for it.
    delegate: agreed.filter((name) => name !== "payment.instruments_change" || agreed.includes("payment.credential")),
    token: parameter(exchange, page, "auth"),
    colorScheme: scheme === "light" || scheme === "dark" ? scheme : undefined,
  };
}

export function forHost(
  service: Service,
  exchange: Exchange,
  page: string,
  resource: JsonObject,
): JsonObject | undefined {
  const release = hostsRelease(service, exchange, page);
  if (!release) return undefined;
  const { version } = release;
  const { services, ...ucp } = resource.ucp as { services?: Record<string, JsonObject[]> };
  const bindings = services?.[SHOPPING]?.map((binding) => ({ ...binding, version }));
  return release.lower(page, { ...resource, ucp: { ...ucp, version, services: bindings && { [SHOPPING]: bindings } } });
}
