// Finds out how a store's REST API is reached, and says which setting is wrong if it cannot be.
import { type ApiResponse, type RemoteApi, unreachable, wrongSetting } from "@tillgate/shop-remote";
import { type Addressing, guestTarget, keyedTarget } from "./addressing.ts";
import { Rejection, whyNotJson } from "./answers.ts";
import { KEYS_PAGE, type WooCommerceSettings } from "./settings.ts";

export interface Site extends Addressing {
  /** As HTML. */
  name: string;
  /** Its public address, without a last slash. */
  home: string;
}

interface Index {
  name: string;
  home: string;
  namespaces: string[];
}

/** Cheap, and open only to a user who may manage the store. */
const KEY_PROBE = "/wc/v3/settings/general/woocommerce_currency";

const isIndex = (json: unknown): json is Index => Array.isArray(Object(json).namespaces);

function whyNoIndex(url: string, answer: ApiResponse): Error {
  const location = answer.headers.get("location");
  if (location !== null && URL.canParse(location, url)) {
    const { origin, pathname } = new URL(location, url);
    const elsewhere = origin + pathname.replace(/\/(index\.php|wp-json\/?)?$/, "");
    return wrongSetting(
      `shop.url: ${url} redirects to ${elsewhere}. If that is the store's home page, use it instead.`,
    );
  }
  if (answer.json && (answer.status === 401 || answer.status === 403))
    return wrongSetting(
      `shop.url: ${url} keeps its REST API from visitors (${new Rejection("", answer).code}). Have its security plug-in allow /wp-json/ and all of /wp-json/wc/.`,
    );
  if (answer.json) return wrongSetting(`shop.url: ${url} is not the home page of a WordPress site.`);
  return wrongSetting(`shop.url: ${url} answers with ${whyNotJson(answer)}`);
}

async function findIndex(send: RemoteApi, url: string): Promise<Index & { isPretty: boolean }> {
  const ask = (isPretty: boolean): Promise<ApiResponse> =>
    send({
      method: "GET",
      path: "/wp-json/",
      returnsRedirect: true,
      ...guestTarget("/", { _fields: "name,home,namespaces" }, isPretty),
    });
  const pretty = await ask(true);
  if (isIndex(pretty.json)) return { ...pretty.json, isPretty: true };
  const plain = await ask(false);
  if (isIndex(plain.json)) return { ...plain.json, isPretty: false };
  throw whyNoIndex(url, plain);
}

function whyNoEntry(url: string, answer: ApiResponse): Error {
  if (!answer.json) return wrongSetting(`shop.url: ${url} answers a request with the key with ${whyNotJson(answer)}`);
  const rejection = new Rejection(`GET ${KEY_PROBE}`, answer);
  if (rejection.status !== 401 && rejection.status !== 403) return unreachable(rejection);
  if (rejection.code === "woocommerce_rest_cannot_view" && rejection.status === 403)
    return wrongSetting(`shop.key: its user may not manage the store. Make a key for a shop manager in ${KEYS_PAGE}.`);
  return wrongSetting(
    `shop.key, shop.secret: the store refuses them, saying "${rejection.sentence}" Make a key with Read/Write permission in ${KEYS_PAGE}, and copy both.`,
  );
}

export async function discover(send: RemoteApi, settings: WooCommerceSettings): Promise<Site> {
  const { url } = settings;
  const { name, namespaces, isPretty, ...index } = await findIndex(send, url);
  if (!namespaces.includes("wc/v3") || !namespaces.includes("wc/store/v1"))
    throw wrongSetting(`shop.url: ${url} is a WordPress site without WooCommerce's API. Activate WooCommerce there.`);
  const home = index.home.replace(/\/+$/, "");
  const probe = (signedFor?: string): Promise<ApiResponse> =>
    send({
      method: "GET",
      path: KEY_PROBE,
      returnsRedirect: true,
      ...keyedTarget(settings, { method: "GET", route: KEY_PROBE, query: { _fields: "id" } }, { isPretty, signedFor }),
    });
  const opens = ({ status, json }: ApiResponse): boolean => status === 200 && json !== undefined;

  const isSecure = url.startsWith("https:");
  if (isSecure && opens(await probe())) return { name, home, isPretty };
  // WooCommerce checks a signature against its home address, with the scheme that it takes the request to have.
  const signedFor = isSecure ? home : home.replace(/^https:/, "http:");
  const answer = await probe(signedFor);
  if (opens(answer)) return { name, home, isPretty, signedFor };
  // WordPress answers below any of its pages, and takes no signature there.
  if (url.startsWith(`${home}/`)) throw wrongSetting(`shop.url: must be the store's home page, which is ${home}.`);
  throw whyNoEntry(url, answer);
}
