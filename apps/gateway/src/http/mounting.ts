// Sharing paths with an app that has mounted the gateway.
// The request's own getters are used, because the helpers of hono/route cannot read one from the host's copy of Hono.
import type { Context } from "hono";

/** The path without the prefix that the host has put before `route`. A prefix may have parameters. */
export function pathBelowMount({ req }: Context, route: string, pathname: string): string {
  if (req.routePath === route) return pathname;
  if (route === "/") return route;
  const depth = req.routePath.split("/").length - route.split("/").length;
  return `/${pathname
    .split("/")
    .slice(depth + 1)
    .join("/")}`;
}

/** Whether a module or the host has a route for the request too. Theirs come after the gateway's own. */
export function hasLaterRoute({ req }: Context): boolean {
  return req.routeIndex < req.matchedRoutes.length - 1;
}

/** Whether the gateway matched only by a wildcard, such as /admin/*, and a later route is narrower, as /admin/users is. */
export function belongsToHost({ req }: Context): boolean {
  const { routePath } = req;
  if (!routePath.endsWith("/*")) return false;
  const stem = routePath.slice(0, -1);
  return req.matchedRoutes
    .slice(req.routeIndex + 1)
    .some(({ path }) => path !== routePath && `${path}/`.startsWith(stem));
}
