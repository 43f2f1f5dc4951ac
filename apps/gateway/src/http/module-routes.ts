// Serves the HTTP routes that modules add.
import {
  type Adapter,
  all,
  decodePathSegment,
  faultReply,
  noRoute,
  on,
  READ,
  type Reply,
  type Route,
  router,
} from "@tillgate/adapter-kit";
import type { HttpRoute, Service } from "@tillgate/operations";
import { SetupError } from "../setup-error.ts";

const METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE"];
const PARAMETER = /\{([a-z]\w*)\}/gi;
/** Leaves out whatever a client would encode or resolve, and whatever hono would read as a pattern. */
const PATH = /^\/$|^(\/(\{[a-z]\w*\}|(?!\.\.?(\/|$))[\w.~-]+))+$/i;

/** Routes that differ only in their parameters' names have one shape. */
const shapeOf = ({ path }: HttpRoute): string => path.replace(PARAMETER, "{}");

/** Whether some request would match both. The gateway's own paths are plain, or end in a wildcard. */
function overlaps(route: HttpRoute, own: string): boolean {
  const segments = shapeOf(route).split("/");
  const stem = own.replace(/\/\*$/, "").split("/");
  const fits = own.endsWith("/*") ? segments.length >= stem.length : segments.length === stem.length;
  return fits && stem.every((segment, at) => segments[at] === segment || (segments[at] === "{}" && segment !== ""));
}

function flawIn(route: HttpRoute, earlier: readonly HttpRoute[], ownPaths: readonly string[]): string | undefined {
  if (!METHODS.includes(route?.method)) return `needs one of the methods ${METHODS.join(", ")}`;
  if (typeof route.path !== "string" || !PATH.test(route.path)) return "needs a path such as /wish-lists/{id}";
  if (typeof route.handle !== "function") return "needs a handle function";
  const names = route.path.match(PARAMETER) ?? [];
  if (new Set(names).size < names.length) return "names a parameter twice";
  if (earlier.some((other) => other.method === route.method && shapeOf(other) === shapeOf(route))) {
    return "is defined twice";
  }
  const taken = ownPaths.find((own) => overlaps(route, own));
  return taken && `overlaps the gateway's own ${taken}`;
}

function replyOf({ status, headers, body, bodyUsed }: Response): Reply {
  if (bodyUsed) throw new Error("A module's route returned a Response whose body has been read.");
  const single = Object.fromEntries([...headers].filter(([name]) => name !== "set-cookie"));
  return { status, headers: single, cookies: headers.getSetCookie(), body: body ?? undefined };
}

function served(service: Service, route: HttpRoute): Route {
  const { method, path } = route;
  return on(method === "GET" ? READ : method, path.replace(PARAMETER, ":$1"), async (exchange, params) => {
    await service.meter.countCall(exchange);
    const decoded = Object.entries(params).map(([name, value]) => [name, decodePathSegment(value)]);
    return replyOf(await route.handle(exchange, Object.fromEntries(decoded)));
  });
}

/** Throws a `SetupError` for a route that is malformed, defined twice, or overlaps a path of `own`. */
export function moduleRoutes(service: Service, routes: readonly HttpRoute[], own: readonly Adapter[]): Adapter {
  const ownPaths = own.flatMap((adapter) => (adapter.yields ? [] : adapter.routes.map(({ path }) => path)));
  for (const [index, route] of routes.entries()) {
    const flaw = flawIn(route, routes.slice(0, index), ownPaths);
    if (flaw) throw new SetupError(`A module's route "${route?.method} ${route?.path}" ${flaw}.`);
  }

  // /lists/new goes before /lists/{id}, whichever module came first.
  const rank = ({ path }: HttpRoute): string =>
    path.replace(/[^/]+/g, (segment) => (segment.startsWith("{") ? "1" : "0"));
  const table = routes.toSorted((a, b) => rank(a).localeCompare(rank(b))).map((route) => served(service, route));
  const handle = router(table, () => noRoute("There is no such route."));
  return { routes: table.map(({ path }) => all(path, handle)), refuse: faultReply };
}
