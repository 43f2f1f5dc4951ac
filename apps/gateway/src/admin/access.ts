// Who may use the admin API: whoever sends the admin token or a staff token, and a console that has signed in with one.
import type { StaffView } from "@tillgate/admin-api";
import {
  ADMIN_NAME,
  bearerToken,
  type Exchange,
  networkOf,
  newSecret,
  type Service,
  sameSecret,
} from "@tillgate/operations";
import { Fault } from "@tillgate/protocol";
import { parse, serialize } from "hono/utils/cookie";
import type { AdminActor } from "./routes/route.ts";

const COOKIE = "tillgate_session";
const SESSION_MS = 12 * 3_600_000;

type Holder = Pick<AdminActor, "by" | "role">;

const ADMIN: Holder = { by: { name: ADMIN_NAME }, role: "manage" };

export interface AdminAccess {
  /** Throws unless the request has a token or a session. */
  actorOf(exchange: Exchange): Promise<AdminActor>;
  /** Each returns the `Set-Cookie` header. */
  signIn(exchange: Exchange, token: string): Promise<string>;
  signOut(exchange: Exchange): Promise<string>;
}

/** Another site can make a browser send the cookie, but it cannot add a header without a preflight, which is never granted. */
function requireOwnPage({ headers }: Exchange): void {
  if (headers.has("tillgate-console") && (headers.get("sec-fetch-site") ?? "same-origin") === "same-origin") return;
  throw new Fault("forbidden", "A session can be used only by the console itself.");
}

/** Without an admin token, nobody is admitted, also no staff. */
export function adminAccess(service: Service, token: string | undefined): AdminAccess {
  const { now, log, publicUrl, budgets, meter } = service;
  const { staff } = service.backOffice;
  /** When each session ends. With the admin token in the key, changing it ends them all. */
  const sessions = service.collection<number>("console-sessions", SESSION_MS);
  /** A staff session's secret ends in a dot and the token's id. In the key that stands apart, so a version without roles finds none. */
  const keyOf = (secret: string): string => JSON.stringify([token, ...secret.split(".")]);
  const { pathname: path, protocol } = new URL(`${publicUrl}/admin`);

  const secretIn = ({ headers }: Exchange): string | undefined => parse(headers.get("cookie") ?? "", COOKIE)[COOKIE];
  const actor = (holder: Holder, via: AdminActor["via"], { address, requestId }: Exchange): AdminActor => ({
    ...holder,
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

  /** Only the latest revoked tokens are remembered, so a session can outlast the record of its own. */
  async function admit(member: StaffView | undefined): Promise<Holder> {
    if (!member || member.revoked_at) {
      throw new Fault(
        "token_revoked",
        "This staff token has been revoked. Ask whoever manages the shop for a new one.",
      );
    }
    await staff.noteUse(member);
    return { by: { name: member.name, staff_id: member.id }, role: member.role };
  }

  /** An address that has used up its budget is refused the right token too, or it could go on guessing. */
  async function requireToken(exchange: Exchange, offered: string): Promise<Holder> {
    const { address, requestId } = exchange;
    const [guesses, spenders] = [budgets.wrong_admin_tokens_per_minute, [networkOf(address)]];
    const isAdmin = token !== undefined && sameSecret(offered, token);
    const mayBeStaff = token !== undefined && !isAdmin && !guesses.usedUp(spenders);
    const member = mayBeStaff ? await staff.withToken(offered) : undefined;
    // A revoked token is no guess, or a script that still sends one would lock out all who share its address.
    const isKnown = isAdmin || member !== undefined;
    // A wrong one is a plain event, which replicas share also through a store that tallies no amounts.
    await guesses.spend(spenders, isKnown ? 0 : undefined);
    if (!isKnown) {
      log.warn({ request_id: requestId, address }, "a wrong admin token was offered");
      throw new Fault("unauthorized", "That is not the admin token, nor a staff token.");
    }
    const holder = isAdmin ? ADMIN : await admit(member);
    meter.exempt(exchange);
    return holder;
  }

  return {
    async actorOf(exchange) {
      const offered = bearerToken(exchange.headers);
      if (offered) return actor(await requireToken(exchange, offered), "api", exchange);
      const secret = secretIn(exchange);
      if (!secret || ((await sessions.read(keyOf(secret))) ?? 0) <= now()) {
        throw new Fault(
          "unauthorized",
          "Send the admin token or a staff token as a bearer token, or sign in to the console.",
        );
      }
      requireOwnPage(exchange);
      const [, staffId] = secret.split(".");
      const holder = staffId === undefined ? ADMIN : await admit(await staff.withId(staffId));
      meter.exempt(exchange);
      return actor(holder, "console", exchange);
    },

    async signIn(exchange, offered) {
      requireOwnPage(exchange);
      const holder = await requireToken(exchange, offered);
      const secret = [newSecret() + newSecret(), holder.by.staff_id].filter(Boolean).join(".");
      await service.backOffice
        .actingAs(actor(holder, "console", exchange))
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
