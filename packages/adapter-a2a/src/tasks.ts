// A streamed completion as an A2A task. Its state is the checkout's, read as the caller, so only the owner sees it.
import { EventEmitter, on } from "node:events";
import { type StreamResponse, Task, TaskState } from "@a2a-js/sdk";
import { type Answer, type Collection, type Exchange, linked, newId, type Service } from "@tillgate/operations";
import type { JsonObject } from "@tillgate/protocol";

const KEPT_MS = 7 * 24 * 3_600_000;

export interface TaskNote {
  id: string;
  contextId: string;
  checkoutId: string;
  /** The profile, if the first call named it in its arguments and not in a header. */
  profileUrl?: string;
  /** Fixed once the attempt has ended, whatever becomes of the checkout afterwards. */
  ended?: { state: string; timestamp: string };
}

function stateOf({ status }: JsonObject): string {
  if (status === "complete_in_progress") return "TASK_STATE_WORKING";
  return status === "completed" ? "TASK_STATE_COMPLETED" : "TASK_STATE_FAILED";
}

export function isWorking(task: Task): boolean {
  return task.status?.state === TaskState.TASK_STATE_WORKING;
}

export class Tasks {
  readonly #service: Service;
  readonly #exchange: Exchange;
  readonly #notes: Collection<TaskNote>;

  constructor(service: Service, exchange: Exchange) {
    this.#service = service;
    this.#exchange = exchange;
    this.#notes = service.collection("a2a-tasks", KEPT_MS);
  }

  async start(
    { body, conversationId = newId("ctx") }: Answer,
    profileUrl: string | undefined,
  ): Promise<[TaskNote, Task]> {
    const note = { id: newId("task"), contextId: conversationId, checkoutId: String(body.id), profileUrl };
    await this.#notes.update(note.id, () => note, conversationId);
    return [note, await this.taskOf(note, body)];
  }

  /** Undefined for a task that does not exist, or is someone else's. */
  async find(id: string): Promise<[TaskNote, Task] | undefined> {
    const note = await this.#notes.read(id);
    const task = note && (await this.#read({ ...note, profileUrl: undefined }));
    return task && [{ ...note, profileUrl: undefined }, task];
  }

  async inContext(contextId: string, limit: number): Promise<Task[]> {
    const found = await Promise.all((await this.#notes.about(contextId, limit)).map(({ id }) => this.find(id)));
    return found.flatMap((entry) => entry?.[1] ?? []);
  }

  async #read(note: TaskNote): Promise<Task | undefined> {
    const { checkoutId: id, profileUrl } = note;
    const invocation = {
      operation: "get_checkout",
      transport: "a2a",
      exchange: this.#exchange,
      id,
      profileUrl,
    } as const;
    const { status, body } = await this.#service.invoke(invocation);
    return status === "success" ? this.taskOf(note, body) : undefined;
  }

  async taskOf(note: TaskNote, checkout: JsonObject): Promise<Task> {
    const current = { state: stateOf(checkout), timestamp: new Date(this.#service.now()).toISOString() };
    const hasEnded = note.ended || current.state !== "TASK_STATE_WORKING";
    const ending = (stored = note): TaskNote => (stored.ended ? stored : { ...stored, ended: current });
    const status = hasEnded ? (await this.#notes.update(note.id, ending)).ended : current;
    const { id, contextId } = note;
    const parts = [{ data: { "a2a.ucp.checkout": checkout } }];
    const message = { messageId: newId("msg"), contextId, taskId: id, role: "ROLE_AGENT", parts };
    const artifacts = hasEnded ? [{ artifactId: "checkout", name: "checkout", parts }] : [];
    return Task.fromJSON({ id, contextId, status: { ...status, message }, artifacts });
  }

  /** The events that end a task, once its checkout is no longer being completed. None if the stream closes first. */
  async *ending(note: TaskNote, known?: Task): AsyncGenerator<StreamResponse, void, undefined> {
    const task = known && !isWorking(known) ? known : await this.#waitForEnd(note);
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

  async #waitForEnd(note: TaskNote): Promise<Task | undefined> {
    const watching = linked(this.#exchange.signal, this.#service.closing);
    const changes = new EventEmitter();
    const stream = on(changes, "change", { close: ["end"] });
    watching.signal.addEventListener("abort", () => changes.emit("end"));
    this.#service.watch((_, id) => id === note.checkoutId && changes.emit("change"), watching.signal);
    try {
      // It may have ended before the watch began.
      changes.emit("change");
      if (watching.signal.aborted) changes.emit("end");
      for await (const _ of stream) {
        const task = await this.#read(note);
        if (!task || !isWorking(task)) return task;
      }
      return undefined;
    } finally {
      watching.abort();
    }
  }
}
