// Who may use the admin API: whoever sends the admin token, and a console that has signed in with it.
import {
  type Actor,
  bearerToken,
  digestOf,
  type Exchange,
  networkOf,
  newSecret,
  type Service,
  type Store,
  sameSecret,
} from "@tillgate/operations";
import { Fault } from "@tillgate/protocol";
import { parse, serialize } from "hono/utils/cookie";
import { LRUCache } from "lru-cache";

const COOKIE = "tillgate_session";
const SESSION_MS = 12 * 3_600_000;
const WRONG_TOKENS_PER_MINUTE = 10;

export interface AdminAccess {
  /** Throws unless the request has the token or a session. */
  actorOf(exchange: Exchange): Promise<Actor>;
  /** Each returns the `Set-Cookie` header. */
  signIn(exchange: Exchange, token: string): Promise<string>;
  signOut(exchange: Exchange): Promise<string>;
}

/** Another site can make a browser send the cookie, but it cannot add a header without a preflight, which is never granted. */
function requireOwnPage({ headers }: Exchange): void {
  if (headers.has("tillgate-console") && (headers.get("sec-fetch-site") ?? "same-origin") === "same-origin") return;
  throw new Fault("forbidden", "A session can be used only by the console itself.");
}

export function adminAccess(service: Service, store: Store, token: string): AdminAccess {
  const { now, log, publicUrl } = service;
  /** When each session ends. With the token in the key, changing it ends them all. */
  const sessions = service.collection<number>("console-sessions", SESSION_MS);
  const keyOf = (secret: string): string => JSON.stringify([token, secret]);
  const barredUntil = new LRUCache<string, number>({ max: 10_000 });
  const { pathname: path, protocol } = new URL(`${publicUrl}/admin`);

  const secretIn = ({ headers }: Exchange): string | undefined => parse(headers.get("cookie") ?? "", COOKIE)[COOKIE];
  const actor = (via: Actor["via"], { address, requestId }: Exchange): Actor => ({
    via,
    address,
    request_id: requestId,
  });
  const cookie = (secret: string, ms: number): string =>
    serialize(COOKIE, secret, {
      path,
      maxAge: ms / 1000,
      httpOnly: true,
      secure: protocol === "https:",
      sameSite: "Strict",
    });

  /** A barred address is refused the right token too, or it could go on guessing. */
  async function requireToken({ address, requestId }: Exchange, offered: string): Promise<void> {
    const network = networkOf(address);
    const retryAfter = Math.ceil(((barredUntil.get(network) ?? 0) - now()) / 1000);
    if (retryAfter > 0)
      throw new Fault("rate_limited", "Too many wrong admin tokens have come from this address.", { retryAfter });
    if (sameSecret(offered, token)) return;
    log.warn({ request_id: requestId, address }, "a wrong admin token was offered");
    const { count, msLeft } = await store.tally(digestOf("wrong admin tokens", network), 60_000);
    if (count >= WRONG_TOKENS_PER_MINUTE) barredUntil.set(network, now() + msLeft);
    throw new Fault("unauthorized", "That is not the admin token.");
  }

  return {
    async actorOf(exchange) {
      const offered = bearerToken(exchange.headers);
      if (offered) return requireToken(exchange, offered).then(() => actor("api", exchange));
      const secret = secretIn(exchange);
      if (!secret || ((await sessions.read(keyOf(secret))) ?? 0) <= now()) {
        throw new Fault("unauthorized", "Send the admin token as a bearer token, or sign in to the console.");
      }
      requireOwnPage(exchange);
      return actor("console", exchange);
    },

    async signIn(exchange, offered) {
      requireOwnPage(exchange);
      await requireToken(exchange, offered);
      const secret = newSecret() + newSecret();
      await service.backOffice
        .actingAs(actor("console", exchange))
        .audited({ action: "session.start" }, () => sessions.update(keyOf(secret), () => now() + SESSION_MS));
      return cookie(secret, SESSION_MS);
    },

    async signOut(exchange) {
      const backOffice = service.backOffice.actingAs(await this.actorOf(exchange));
      const secret = secretIn(exchange);
      if (secret) await backOffice.audited({ action: "session.end" }, () => sessions.update(keyOf(secret), () => 0));
      return cookie("", 0);
    },
  };
}
