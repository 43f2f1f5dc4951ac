// A conversation, A2A's context, remembers its latest resources so that later calls can leave out their ids.
import { type Contract, Fault } from "@tillgate/protocol";
import type { Outcome } from "../../ports/records/idempotency.ts";
import type { Note, Owner } from "../../ports/records/record.ts";
import type { Write } from "../../ports/store.ts";
import { asOwner, type Caller, owns } from "../identity/caller.ts";
import { digestOf, newId, UNGUESSABLE_LENGTH } from "../ids.ts";
import { successor } from "../revisions.ts";
import type { Runtime } from "../runtime.ts";

const KEPT_MS = 30 * 24 * 3_600_000;

interface Memory extends Pick<Owner, "platform" | "proof"> {
  /** The latest id of each kind of resource. */
  resources: Record<string, string>;
}

export interface Conversation {
  id: string;
  /** The remembered id of the operation's resource. */
  recalled: string | undefined;
  /** The write, if any is needed, that remembers the resource in an outcome. */
  remember(outcome: Outcome): Promise<Write[]>;
}

export async function joinConversation(
  { store, now }: Runtime,
  caller: Caller,
  { resource, route, name, effect }: Contract,
  named: string | undefined,
): Promise<Conversation> {
  const id = named ?? newId("ctx");
  const guestsNoteId = `conversation:${digestOf(caller.platform, id)}`;
  const noteId = caller.customer ? `conversation:${digestOf(caller.platform, id, caller.customer.id)}` : guestsNoteId;
  // Nothing can be stored under an id that has just been made.
  const read = async (from = noteId): Promise<Note<Memory> | undefined> =>
    named === undefined ? undefined : ((await store.get("notes", from)) as Note<Memory> | undefined);
  // Strangers who both chose the id "1" must not end up in one conversation.
  const isOwn = (note: Note<Memory> | undefined): boolean =>
    (caller.proof !== "none" || id.length >= UNGUESSABLE_LENGTH) && (!note || owns(caller, note.value));

  const joined = await read();
  if (!isOwn(joined) && !route) {
    throw new Fault(
      "invalid_request",
      `${name} cannot use this contextId. Leave it out, then send back the one you are given.`,
    );
  }
  const recall = (note: Note<Memory> | undefined): string | undefined =>
    isOwn(note) ? note?.value.resources[resource] : undefined;
  // A buyer who links their account midway goes on with what they had, if the id cannot be someone else's too.
  const mayHaveLinked = caller.customer !== undefined && id.length >= UNGUESSABLE_LENGTH;
  return {
    id,
    recalled: recall(joined) ?? (mayHaveLinked ? recall(await read(guestsNoteId)) : undefined),
    async remember({ body }) {
      const note = await read();
      if (!isOwn(note) || typeof body.id !== "string" || body.id === note?.value.resources[resource]) return [];
      // Looking at another checkout must not make it the one that is paid next.
      if (note?.value.resources[resource] !== undefined && effect !== "create" && effect !== "update") return [];
      const { platform, proof } = note?.value ?? asOwner(caller);
      const value: Memory = { platform, proof, resources: { ...note?.value.resources, [resource]: body.id } };
      return [{ kind: "notes", record: { purgeAt: now() + KEPT_MS, value, ...successor(noteId, note, now()) } }];
    },
  };
}
