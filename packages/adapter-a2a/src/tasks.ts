// A streamed long-running operation as an A2A task. Its state is the resource's, read as the caller, so only the owner
// sees it.
import { EventEmitter, on } from "node:events";
import { type StreamResponse, Task, TaskState } from "@a2a-js/sdk";
import {
  type Answer,
  type Collection,
  type Exchange,
  LIVE_RESOURCES,
  linked,
  newId,
  type Service,
} from "@tillgate/operations";
import type { Contract } from "@tillgate/protocol";
import { lifted, type StoredNote, type TaskNote, taskNotes } from "./task-notes.ts";

/** How often a task's resource is read again, if it is of a kind whose changes the core does not announce. */
const POLL_MS = 2000;
/** How often any other is. A replica can die between its commit and the announcement. */
const MISSED_NEWS_MS = 15_000;

const STATES = { working: "TASK_STATE_WORKING", done: "TASK_STATE_COMPLETED", failed: "TASK_STATE_FAILED" };

type LongContract = Contract & Required<Pick<Contract, "longRunning">>;

/** A task's note, with the contract of its operation. */
export type Followed = TaskNote & { contract: LongContract };

const isLong = (contract: Contract): contract is LongContract => contract.longRunning !== undefined;

/** A task that could never be read is a mistake to hear of at start-up. */
export function assertFollowable(contracts: readonly Contract[]): void {
  for (const { name, longRunning } of contracts.filter(isLong)) {
    const reader = contracts.find((contract) => contract.name === longRunning.readWith);
    if (reader?.effect !== "read" || typeof longRunning.stateOf !== "function") {
      throw new Error(`The long-running operation "${name}" needs stateOf, and the name of a read in readWith.`);
    }
  }
}

function stateOf({ longRunning }: LongContract, { status, body }: Answer): string {
  return STATES[status === "success" ? longRunning.stateOf(body) : "failed"];
}

/** Whether the answer tells of work that has been accepted and has not ended. */
export function isUnderWay(contract: Contract, answer: Answer): contract is LongContract {
  return isLong(contract) && stateOf(contract, answer) === STATES.working;
}

export function subjectOf({ contract }: Followed): string {
  return contract.longRunning.subject ?? "A task";
}

export function isWorking(task: Task): boolean {
  return task.status?.state === TaskState.TASK_STATE_WORKING;
}

/** As JSON, to tell whether it has changed. */
function awaitedBy({ contract: { longRunning, resource } }: Followed, { status }: Task): string | undefined {
  const content = status?.message?.parts[0]?.content;
  return content?.$case === "data"
    ? JSON.stringify(longRunning.awaitedIn?.(content.value[`a2a.ucp.${resource}`]))
    : undefined;
}

export class Tasks {
  readonly #service: Service;
  readonly #exchange: Exchange;
  readonly #notes: Collection<StoredNote>;

  constructor(service: Service, exchange: Exchange) {
    this.#service = service;
    this.#exchange = exchange;
    this.#notes = taskNotes(service);
  }

  async start(contract: LongContract, answer: Answer, profileUrl: string | undefined): Promise<[Followed, Task]> {
    const { body, conversationId: contextId = newId("ctx") } = answer;
    const note = {
      id: newId("task"),
      contextId,
      operation: contract.name,
      resourceId: String(body.id),
      profileUrl,
      startedAt: this.#service.now(),
    };
    await this.#notes.update(note.id, () => note, contextId);
    const followed = { ...note, contract };
    return [followed, await this.taskOf(followed, answer)];
  }

  /** Undefined for a task that does not exist, is someone else's, or belongs to a module that has been removed. */
  async find(id: string): Promise<[Followed, Task] | undefined> {
    const stored = await this.#notes.read(id);
    if (!stored) return undefined;
    const note = lifted(stored);
    const contract = this.#service.contracts.filter(isLong).find(({ name }) => name === note.operation);
    if (!contract) return undefined;
    const followed = { ...note, contract, profileUrl: undefined };
    const task = await this.#read(followed);
    return task && [followed, task];
  }

  async inContext(contextId: string, limit: number): Promise<Task[]> {
    const found = await Promise.all((await this.#notes.about(contextId, limit)).map(({ id }) => this.find(id)));
    return found.flatMap((entry) => entry?.[1] ?? []);
  }

  async #read(followed: Followed): Promise<Task | undefined> {
    const answer = await this.#service.invoke({
      operation: followed.contract.longRunning.readWith,
      transport: "a2a",
      exchange: this.#exchange,
      id: followed.resourceId,
      profileUrl: followed.profileUrl,
      unseen: true,
    });
    return answer.status === "success" ? this.taskOf(followed, answer) : undefined;
  }

  async taskOf({ contract, ...note }: Followed, answer: Answer): Promise<Task> {
    const state = stateOf(contract, answer);
    const hasEnded = note.ended || state !== STATES.working;
    const changedAt = (hasEnded ? undefined : note.startedAt) ?? this.#service.now();
    const current = { state, timestamp: new Date(changedAt).toISOString() };
    const ending = (stored: StoredNote = note): StoredNote => (stored.ended ? stored : { ...stored, ended: current });
    const status = hasEnded ? (await this.#notes.update(note.id, ending)).ended : current;
    const { id, contextId } = note;
    const { resource } = contract;
    const parts = [{ data: { [`a2a.ucp.${resource}`]: answer.body } }];
    const message = { messageId: newId("msg"), contextId, taskId: id, role: "ROLE_AGENT", parts };
    const artifacts = hasEnded ? [{ artifactId: resource, name: resource, parts }] : [];
    return Task.fromJSON({ id, contextId, status: { ...status, message }, artifacts });
  }

  /** The events up to the end of a task's work, or of the stream if that closes first. */
  async *ending(followed: Followed, known?: Task): AsyncGenerator<StreamResponse, void, undefined> {
    const task = known && !isWorking(known) ? known : yield* this.#untilEnd(followed);
    if (!task) return;
    const ids = { taskId: task.id, contextId: task.contextId, metadata: undefined };
    yield {
      payload: {
        $case: "artifactUpdate",
        value: { ...ids, artifact: task.artifacts[0], append: false, lastChunk: true },
      },
    };
    yield { payload: { $case: "statusUpdate", value: { ...ids, status: task.status } } };
  }

  async *#untilEnd(followed: Followed): AsyncGenerator<StreamResponse, Task | undefined, undefined> {
    const watching = linked(this.#exchange.signal, this.#service.closing);
    const changes = new EventEmitter();
    const stream = on(changes, "change", { close: ["end"] });
    watching.signal.addEventListener("abort", () => changes.emit("end"));
    this.#service.watch((_, id) => id === followed.resourceId && changes.emit("change"), watching.signal);
    const isAnnounced = LIVE_RESOURCES.some((resource) => resource === followed.contract.resource);
    let poll: NodeJS.Timeout | undefined;
    let told: string | undefined;
    try {
      // It may have ended before the watch began.
      changes.emit("change");
      if (watching.signal.aborted) changes.emit("end");
      for await (const _ of stream) {
        const task = await this.#read(followed);
        if (!task || !isWorking(task)) return task;
        const awaited = awaitedBy(followed, task);
        if (awaited !== undefined && awaited !== told) {
          const { id: taskId, contextId, status } = task;
          yield { payload: { $case: "statusUpdate", value: { taskId, contextId, status, metadata: undefined } } };
          told = awaited;
        }
        clearTimeout(poll);
        poll = setTimeout(() => changes.emit("change"), isAnnounced ? MISSED_NEWS_MS : POLL_MS);
      }
      return undefined;
    } finally {
      clearTimeout(poll);
      watching.abort();
    }
  }
}
