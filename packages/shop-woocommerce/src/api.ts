// WooCommerce's REST API, as the key's user, and its Store API, as a guest.
import { type ApiRequest, type ConnectorContext, remoteApi, unreachable, wrongSetting } from "@tillgate/shop-remote";
import { guestTarget, keyedTarget, type Query } from "./addressing.ts";
import { Rejection, whyNotJson } from "./answers.ts";
import { discover, type Site } from "./discovery.ts";
import { KEYS_PAGE, type WooCommerceSettings } from "./settings.ts";

export type { Query } from "./addressing.ts";
export { Rejection, rejectionIn, textOf } from "./answers.ts";

/** The most rows that WordPress gives in one answer. */
export const PAGE = 100;

export interface Call extends Pick<ApiRequest, "method" | "body" | "headers" | "repeatable"> {
  /** Below the API's root, such as `/orders/12`. */
  path: string;
  query?: Query;
}

/** Each call throws the fault `unavailable` unless the store agrees. `rejectionIn` finds the store's verdict in that. */
export interface Api {
  get<Answer>(path: string, query?: Query): Promise<Answer>;
  /** WordPress takes a POST for a PUT, which some hosts block. */
  post<Answer>(path: string, body?: object, query?: Query): Promise<Answer>;
  send<Answer>(call: Call): Promise<{ json: Answer; headers: Headers }>;
}

export interface WooApi {
  /** `wc/v3`. */
  rest: Api;
  /** `wc/store/v1`. */
  store: Api;
  /** `wc-admin`, which serves the store's own admin pages. */
  admin: Api;
  site(): Promise<Site>;
}

export function wooApi(settings: WooCommerceSettings, context: Pick<ConnectorContext, "timeoutMs">): WooApi {
  const remote = remoteApi(settings.url, context);
  // Kept until an answer suggests that the store's permalinks, address or key have changed.
  let discovered: Promise<Site> | undefined;
  function forget(error: unknown): never {
    discovered = undefined;
    throw error;
  }
  function site(): Promise<Site> {
    discovered ??= discover(remote, settings).catch(forget);
    return discovered;
  }

  function apiAt(root: string, isKeyed: boolean): Api {
    async function send<Answer>({ path, query = {}, ...call }: Call): Promise<{ json: Answer; headers: Headers }> {
      const { method } = call;
      const route = root + path;
      const addressing = await site();
      const { target, headers }: Pick<ApiRequest, "target" | "headers"> = isKeyed
        ? keyedTarget(settings, { method, route, query }, addressing)
        : guestTarget(route, query, addressing.isPretty);
      const answer = await remote({
        ...call,
        path: route,
        target,
        headers: { ...call.headers, ...headers },
        returnsRedirect: true,
      });
      const name = `${method} ${route}`;
      if (answer.json === undefined && answer.status !== 204)
        forget(wrongSetting(`shop.url: ${name} was answered with ${whyNotJson(answer)}`));
      if (answer.status < 300) return { json: answer.json as Answer, headers: answer.headers };
      const rejection = new Rejection(name, answer);
      // Neither is a verdict on what was asked, so neither may be taken for a buyer's mistake.
      if (rejection.code === "rate_limit_exceeded") {
        const cause = new Error(`${rejection.message} Exempt the gateway's address from the Store API's rate limit.`);
        throw unreachable(cause, Number(answer.headers.get("ratelimit-retry-after")) || undefined);
      }
      if (isKeyed && answer.status === 401)
        forget(
          wrongSetting(`shop.key: must have Read/Write permission. Set that in ${KEYS_PAGE}. ${rejection.message}`),
        );
      throw unreachable(rejection);
    }
    return {
      send,
      get: async <Answer>(path: string, query?: Query) => (await send<Answer>({ method: "GET", path, query })).json,
      post: async <Answer>(path: string, body: object = {}, query?: Query) =>
        (await send<Answer>({ method: "POST", path, body, query })).json,
    };
  }

  return { rest: apiAt("/wc/v3", true), store: apiAt("/wc/store/v1", false), admin: apiAt("/wc-admin", true), site };
}

/** Asks for each distinct value, a page at a time. WordPress would take an empty list as no filter. */
export async function inBatches<Value, Row>(
  values: readonly Value[],
  ask: (batch: Value[]) => Promise<Row[]>,
  size = PAGE,
): Promise<Row[]> {
  const [left, rows] = [[...new Set(values)], [] as Row[]];
  while (left.length > 0) rows.push(...(await ask(left.splice(0, size))));
  return rows;
}
