// Keeps each turn, so that a repeated message is answered as before and a question outlasts a restart.
import { once } from "node:events";
import {
  ASSISTANT_NOTES,
  type Caller,
  type Collection,
  digestOf,
  linked,
  newId,
  type Service,
  type Turn,
  UNGUESSABLE_LENGTH,
  type Utterance,
} from "@tillgate/operations";
import { Fault } from "@tillgate/protocol";
import { KEPT_MS, keyFor } from "./memory.ts";

interface TurnNote {
  turn: Turn;
  /** Digests of the last message's id and of its text. */
  message: [id: string, text: string];
  /** While it is working. After this its process is taken to have died. */
  heldUntil: number;
  /** By which erasure finds it. */
  customerId?: string;
}

/** A turn that the caller's message may work on. */
export interface Claim {
  turn: Turn;
  save(changes: Partial<Turn>): Promise<Turn>;
  /** Lets the same message be sent again, after a fault. */
  release(): Promise<unknown>;
}

function conversationOf({ platform, proof }: Caller, { conversationId, messageId }: Utterance): string {
  const isProven = proof !== "none";
  // Strangers who both chose the id "1" must not end up in one conversation.
  if (conversationId !== undefined && !isProven && conversationId.length < UNGUESSABLE_LENGTH) {
    throw new Fault(
      "invalid_request",
      "This contextId is too short. Leave it out, then send back the one you are given.",
    );
  }
  // A first message that is sent again finds its conversation, if its sender can be told from others.
  const isDistinct = isProven || (platform !== undefined && messageId.length >= UNGUESSABLE_LENGTH);
  return conversationId ?? (isDistinct ? `ctx_${digestOf(platform, isProven, messageId)}` : newId("ctx"));
}

export class Turns {
  readonly #service: Service;
  readonly #notes: Collection<TurnNote>;
  readonly #leaseMs: number;

  constructor(service: Service, leaseMs: number) {
    this.#service = service;
    this.#notes = service.collection(`${ASSISTANT_NOTES}turns`, KEPT_MS);
    this.#leaseMs = leaseMs;
  }

  /** Returns the turn itself if this message has been answered already. */
  async claim(caller: Caller, utterance: Utterance): Promise<Claim | Turn | "not_found" | "not_waiting"> {
    const { now } = this.#service;
    const { turnId, messageId, text } = utterance;
    const asked = turnId === undefined ? undefined : await this.read(caller, turnId);
    if (turnId !== undefined && !asked) return "not_found";
    const conversationId = asked?.conversationId ?? conversationOf(caller, utterance);
    if (conversationId !== (utterance.conversationId ?? conversationId)) {
      throw new Fault("invalid_request", "The task belongs to another contextId.");
    }
    const id = turnId ?? `turn_${digestOf(conversationId, messageId)}`;
    const [key, topic] = [keyFor(caller, id), keyFor(caller, conversationId)];
    const turn: Turn = { id, conversationId, state: "working", isTracked: asked !== undefined, updatedAt: now() };
    const ours: TurnNote = {
      turn,
      message: [digestOf(messageId), digestOf(text)],
      heldUntil: now() + this.#leaseMs,
      customerId: caller.customer?.id,
    };

    let before: TurnNote | undefined;
    const isRepeat = ({ message }: TurnNote): boolean => message[0] === ours.message[0];
    const isFree = (note: TurnNote): boolean =>
      isRepeat(note) ? this.#hasDied(note) : asked !== undefined && note.turn.state === "input-required";
    const held = await this.#notes.update(
      key,
      (note) => {
        before = note;
        return !note || isFree(note) ? ours : note;
      },
      topic,
    );
    if (held !== ours) {
      if (!isRepeat(held)) return asked ? "not_waiting" : this.#shown(held);
      if (held.message[1] !== ours.message[1]) {
        throw new Fault("idempotency_conflict", "This messageId was used for other words. Use a new one.");
      }
      if (held.turn.state !== "working") return held.turn;
      throw new Fault("unavailable", "This message is still being answered. Repeat it shortly.", { retryAfter: 5 });
    }
    const changed = (note: TurnNote, changes: Partial<Turn>): TurnNote => ({
      ...note,
      turn: { ...note.turn, ...changes, updatedAt: now() },
    });
    return {
      turn,
      save: async (changes) => (await this.#notes.update(key, (note = ours) => changed(note, changes))).turn,
      release: () => this.#notes.update(key, () => before ?? { ...ours, heldUntil: 0 }),
    };
  }

  async read(caller: Caller, id: string): Promise<Turn | undefined> {
    const note = await this.#notes.read(keyFor(caller, id));
    return note?.turn.isTracked ? this.#shown(note) : undefined;
  }

  async inConversation(caller: Caller, conversationId: string, limit: number): Promise<Turn[]> {
    const notes = await this.#notes.about(keyFor(caller, conversationId), limit);
    return notes.filter(({ turn }) => turn.isTracked).map((note) => this.#shown(note));
  }

  /** Ends a turn that is waiting for an answer, and leaves any other as it is. */
  async close(caller: Caller, id: string, state: Turn["state"]): Promise<Turn | undefined> {
    const note = await this.#notes.read(keyFor(caller, id));
    if (!note) return undefined;
    const closed = (current = note): TurnNote =>
      current.turn.state === "input-required"
        ? { ...current, turn: { ...current.turn, state, updatedAt: this.#service.now() } }
        : current;
    return this.#shown(await this.#notes.update(keyFor(caller, id), closed));
  }

  async untilSettled(caller: Caller, id: string, signal: AbortSignal): Promise<Turn | undefined> {
    const watching = linked(signal, this.#service.closing);
    const timer = setTimeout(() => watching.abort(), this.#leaseMs);
    const check = async (): Promise<void> => {
      if ((await this.read(caller, id).catch(() => undefined))?.state !== "working") watching.abort();
    };
    this.#notes.watch(keyFor(caller, id), check, watching.signal);
    await check();
    if (!watching.signal.aborted) await once(watching.signal, "abort");
    clearTimeout(timer);
    return this.read(caller, id);
  }

  #hasDied({ turn, heldUntil }: TurnNote): boolean {
    return turn.state === "working" && heldUntil <= this.#service.now();
  }

  #shown(note: TurnNote): Turn {
    return this.#hasDied(note)
      ? { ...note.turn, state: "failed", text: "This was interrupted. Send it again." }
      : note.turn;
  }
}
