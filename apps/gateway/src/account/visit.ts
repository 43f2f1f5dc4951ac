// One request for a customer's page: which browser it is from, who is signed in there, and what they came for.
import type { Reply } from "@tillgate/adapter-kit";
import {
  ACCOUNT_PATHS,
  type Accounts,
  type Customer,
  digestOf,
  type Exchange,
  type LinkRequest,
  newSecret,
  type Service,
} from "@tillgate/operations";
import type { Wording } from "@tillgate/texts";
import { parse, serialize } from "hono/utils/cookie";
import { prefixOf } from "../http/assets.ts";
import { PRIVATE_HEADERS } from "../pages/document.ts";
import { wordingFor } from "../pages/words.ts";

const SECRET = /^[\w-]{22}$/;

export interface Visit {
  exchange: Exchange;
  wording: Wording;
  /** The secret in the browser's cookie. */
  browser: string;
  /** What each form holds, to show that it is from a page that this browser was given. */
  formToken: string;
  form: URLSearchParams;
  customer: Customer | undefined;
  /** The platform's authorization request, which each page passes on. Empty on the way to the account's page. */
  query: string;
  authorization?: LinkRequest;
  /** The address of one of the pages, for this visit. */
  to(path: string): string;
}

/** `browser` replaces the secret in the cookie. */
export type Shown = Reply & { browser?: string };

export const redirect = (location: string): Reply => ({ status: 303, headers: { ...PRIVATE_HEADERS, location } });

/** What the customer came for, which asks them to sign in for as long as they have not. */
export const goalOf = ({ to, query }: Visit): string => to(query ? ACCOUNT_PATHS.authorize : ACCOUNT_PATHS.account);

export interface Visits {
  of(exchange: Exchange): Promise<Visit>;
  about(visit: Visit, query: string): Visit;
  /** Sets the cookie, unless the browser has that one already. */
  reply(visit: Visit, shown: Shown): Reply;
}

export function visits(service: Service, accounts: Accounts): Visits {
  const secure = service.publicUrl.startsWith("https:");
  // The prefix keeps a neighbouring subdomain from setting it. The suffix keeps two shops on one host apart.
  const name = `${secure ? "__Host-" : ""}tillgate_${digestOf(service.publicUrl).slice(0, 8)}`;
  const prefix = prefixOf(service);

  function secretIn({ headers }: Exchange): string | undefined {
    const secret = parse(headers.get("cookie") ?? "", name)[name];
    return secret !== undefined && SECRET.test(secret) ? secret : undefined;
  }

  const carrying = (query: string): Pick<Visit, "query" | "to"> => ({
    query,
    to: (path) => prefix + path + (query && `?${query}`),
  });

  return {
    async of(exchange) {
      const known = secretIn(exchange);
      const browser = known ?? newSecret();
      return {
        exchange,
        wording: wordingFor(service, exchange),
        browser,
        formToken: digestOf("form", browser),
        form: new URLSearchParams(Buffer.from(exchange.body).toString()),
        customer: known === undefined ? undefined : await accounts.customerAt(known),
        ...carrying(""),
      };
    },
    about: (visit, query) => ({ ...visit, ...carrying(query) }),
    reply({ exchange, browser: own }, { browser = own, ...reply }) {
      // Another site's form comes without the cookie, and a new one would sign the customer out.
      const isKept = browser === secretIn(exchange) || (browser === own && exchange.method === "POST");
      // Lax, since the platform and the OpenID provider send the customer here from their own sites.
      const cookie = serialize(name, browser, { path: "/", httpOnly: true, sameSite: "Lax", secure });
      return isKept ? reply : { ...reply, cookies: [cookie] };
    },
  };
}
