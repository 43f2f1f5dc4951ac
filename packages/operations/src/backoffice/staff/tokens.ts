// The staff's tokens. They are one record, so names stay distinct and one read tells whom a token belongs to.
import type { NewStaffToken, Role, StaffView } from "@tillgate/admin-api";
import { Fault, validate } from "@tillgate/protocol";
import { z } from "zod";
import { digestOf, newId, newSecret } from "../../kernel/ids.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import { type Actor, audited } from "../audit.ts";
import { ROLES } from "./roles.ts";

/** What the audit log calls whoever holds the admin token. */
export const ADMIN_NAME = "Admin token";

/** Lets a secret scanner know one, and spares the store a guess that has another form. */
export const STAFF_TOKEN_PREFIX = "tillgate_staff_";
const MOST_IN_USE = 200;
const MOST_REVOKED = 100;
const LAST_USED_STEP_MS = 60_000;

interface StaffToken {
  id: string;
  name: string;
  role: Role;
  digest: string;
  createdAt: number;
  createdBy?: string;
  lastUsedAt?: number;
  revokedAt?: number;
}

export interface Staff {
  /** Those in use come first, and within each kind the newest. */
  list(): Promise<StaffView[]>;
  create(request: unknown): Promise<NewStaffToken>;
  /** By its id, or by its name. Revoking it again changes nothing. */
  revoke(name: string): Promise<StaffView>;
  /** These read the store each time, so a revocation holds at once on every replica. They find revoked ones too. */
  withToken(token: string): Promise<StaffView | undefined>;
  withId(id: string): Promise<StaffView | undefined>;
  /** Never fails. */
  noteUse(member: StaffView): Promise<void>;
}

const folded = (name: string): string => name.normalize("NFKC").toLowerCase().replace(/\s+/g, " ");

const NewStaff = z.strictObject({
  name: z
    .string()
    .trim()
    .max(60)
    .regex(/[\p{L}\p{N}]/u, "must hold a letter or a digit")
    .refine((name) => !/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/u.test(name), "must not hold control characters")
    .refine((name) => folded(name) !== folded(ADMIN_NAME), "is the audit log's name for the admin token"),
  role: z.enum(ROLES),
});

const iso = (time: number | undefined): string | undefined =>
  time === undefined ? undefined : new Date(time).toISOString();

function viewStaff({ id, name, role, createdAt, createdBy, lastUsedAt, revokedAt }: StaffToken): StaffView {
  return {
    id,
    name,
    role,
    created_at: new Date(createdAt).toISOString(),
    created_by: createdBy,
    last_used_at: iso(lastUsedAt),
    revoked_at: iso(revokedAt),
  };
}

const isInUse = ({ revokedAt }: StaffToken): boolean => revokedAt === undefined;

const named = (tokens: StaffToken[], name: string): StaffToken | undefined =>
  tokens.find((token) => folded(token.name) === folded(name));

/** One read runs at a time. Those who ask meanwhile share the next, and so never get what was read before they asked. */
function inTurns<Value>(read: () => Promise<Value>): () => Promise<Value> {
  let running: Promise<unknown> = Promise.resolve();
  let next: Promise<Value> | undefined;
  return () => {
    next ??= running.then(() => {
      next = undefined;
      const reading = read();
      running = reading.catch(() => {});
      return reading;
    });
    return next;
  };
}

export function staffOf(runtime: Runtime, actor: Actor): Staff {
  const { now, log } = runtime;
  /** In the order of `list`. */
  const stored = runtime.collection<StaffToken[]>("gateway-staff");
  const read = inTurns(async () => (await stored.read("tokens")) ?? []);
  const update = (change: (tokens: StaffToken[]) => StaffToken[]): Promise<StaffToken[]> =>
    stored.update("tokens", (tokens = []) => change(tokens));

  async function find(isWanted: (token: StaffToken) => boolean): Promise<StaffView | undefined> {
    const found = (await read()).find(isWanted);
    return found && viewStaff(found);
  }

  async function add(name: string, role: Role): Promise<NewStaffToken> {
    const token = STAFF_TOKEN_PREFIX + newSecret() + newSecret();
    const createdBy = actor.by?.name;
    const added = { id: newId("staff"), name, role, digest: digestOf(token), createdAt: now(), createdBy };
    await update((tokens) => {
      const inUse = tokens.filter(isInUse);
      if (named(inUse, name)) {
        throw new Fault("not_allowed", `"${name}" already has a token. Choose another name, or revoke that one first.`);
      }
      if (inUse.length >= MOST_IN_USE) {
        throw new Fault("not_allowed", `${MOST_IN_USE} staff tokens are in use, which is the limit. Revoke one first.`);
      }
      return [added, ...tokens];
    });
    return { ...viewStaff(added), token };
  }

  async function end(token: StaffToken): Promise<StaffView> {
    const revoked = { ...token, revokedAt: now() };
    await update((tokens) => {
      const others = tokens.filter(({ id }) => id !== token.id);
      return [
        ...others.filter(isInUse),
        revoked,
        ...others.filter((each) => !isInUse(each)).slice(0, MOST_REVOKED - 1),
      ];
    });
    return viewStaff(revoked);
  }

  return {
    list: async () => (await read()).map(viewStaff),
    async create(request) {
      const { name, role } = validate(NewStaff, request);
      return audited(runtime, actor, { action: "staff.create", target: name, details: { role } }, () =>
        add(name, role),
      );
    },
    async revoke(name) {
      const tokens = await read();
      const token = tokens.find(({ id }) => id === name) ?? named(tokens, name);
      // A name that is unknown is neither entered nor repeated, since it may be a token that was pasted by mistake.
      return audited(runtime, actor, { action: "staff.revoke", target: token?.name }, async (wasRepeated) => {
        if (!token) throw new Fault("not_found", "No staff token has that name or id.");
        if (isInUse(token)) return end(token);
        wasRepeated();
        return viewStaff(token);
      });
    },
    async withToken(token) {
      const offered = digestOf(token);
      return token.startsWith(STAFF_TOKEN_PREFIX) ? find(({ digest }) => digest === offered) : undefined;
    },
    withId: (wanted) => find(({ id }) => id === wanted),
    async noteUse({ id, last_used_at }) {
      const isStale = (time = 0): boolean => now() - time >= LAST_USED_STEP_MS;
      if (last_used_at && !isStale(Date.parse(last_used_at))) return;
      await update((tokens) => {
        const used = tokens.find((token) => token.id === id && isStale(token.lastUsedAt));
        return used ? tokens.map((token) => (token === used ? { ...used, lastUsedAt: now() } : token)) : tokens;
      }).catch((err: unknown) => log.warn({ staff: id, err }, "a staff token's last use could not be stored"));
    },
  };
}
