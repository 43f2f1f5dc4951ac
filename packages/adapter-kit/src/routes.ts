// An adapter is a list of routes, with hono's path patterns, and its own way to encode a fault.
// Handlers give a `Reply`, not a `Response`, since an answer is signed last and a `Response` is dear to read back.
import type { Exchange } from "@tillgate/operations";
import { Fault } from "@tillgate/protocol";
import type { Params } from "hono/router";
import { TrieRouter } from "hono/router/trie-router";
import { MethodNotAllowed, type Reply } from "./exchange.ts";

/** `params` are still percent-encoded. `given` is what an outer handler has found out, such as who is calling. */
export type Handler<Given = void> = (exchange: Exchange, params: Params, given: Given) => Reply | Promise<Reply>;

export interface Route<Given = void> {
  /** Undefined for every method. */
  methods?: readonly string[];
  path: string;
  handle: Handler<Given>;
}

export interface Adapter {
  /**
   * Each path is claimed for every method, also in an app that mounts the gateway. Only a `router` gives its handlers
   * parameters, and what it tells apart below a wildcard stays hidden from that app.
   */
  routes: readonly Route[];
  /** Encodes a fault that was raised before, or thrown by, a handler. */
  refuse(fault: Fault, exchange: Exchange): Reply;
  /** Set if its requests count against no budget, as probes must not. */
  isUnmetered?: boolean;
  /** Set if its paths are ones that a host or a module may have had first. Those keep them. */
  yields?: boolean;
}

export type Match<Given = void> = [route: Route<Given>, params: Params];

/** HEAD does not follow from GET, because a GET may do what a HEAD must not: a permalink starts a checkout. */
export const READ = ["GET", "HEAD"];

export function on<Given = void>(methods: string | string[], path: string, handle: Handler<Given>): Route<Given> {
  return { methods: [methods].flat(), path, handle };
}

export function all<Given = void>(path: string, handle: Handler<Given>): Route<Given> {
  return { path, handle };
}

export function noRoute(advice: string): never {
  throw new Fault("route_not_found", advice);
}

/** Runs the first route that takes the method. hono's `methodNotAllowed` would list HEAD wherever there is a GET. */
export function dispatch<Given>(matches: Match<Given>[], exchange: Exchange, given: Given): Reply | Promise<Reply> {
  for (const [{ methods, handle }, params] of matches) {
    if (!methods || methods.includes(exchange.method)) return handle(exchange, params, given);
  }
  throw new MethodNotAllowed(exchange.method, [...new Set(matches.flatMap(([{ methods = [] }]) => methods))]);
}

/** Matches the path as it was sent. A hono app would decode it first, and pass over broken percent-encoding. */
export function pathMatcher<Entry extends { path: string }>(
  entries: readonly Entry[],
): (path: string) => [Entry, Params][] {
  const trie = new TrieRouter<Entry>();
  for (const entry of entries) trie.add("ALL", entry.path, entry);
  return (path) => trie.match("ALL", path)[0] as [Entry, Params][];
}

/** One handler made of many routes. `otherwise` answers a path that none of them has. */
export function router<Given = void>(routes: readonly Route<Given>[], otherwise: Handler<Given>): Handler<Given> {
  const matching = pathMatcher(routes);
  return (exchange, params, given) => {
    const matches = matching(exchange.path);
    return matches.length > 0 ? dispatch(matches, exchange, given) : otherwise(exchange, params, given);
  };
}
