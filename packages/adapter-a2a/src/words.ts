// Text messages, which go to the assistant. A turn that asks a question, or is streamed, is an A2A task.
import { EventEmitter, on } from "node:events";
import { Message, StreamResponse, Task } from "@a2a-js/sdk";
import { TaskNotFoundError, UnsupportedOperationError } from "@a2a-js/sdk/errors";
import { type Assistant, type Exchange, newId, type Turn, type Utterance } from "@tillgate/operations";

const ARTIFACT = { artifactId: "answer", name: "answer" };

export const isTurnId = (id: string): boolean => id.startsWith("turn_");

function partsOf({ text, resources = {} }: Turn): object[] {
  const data = Object.entries(resources).map(([name, body]) => [`a2a.ucp.${name}`, body]);
  return [...(text ? [{ text }] : []), ...(data.length > 0 ? [{ data: Object.fromEntries(data) }] : [])];
}

function messageOf(turn: Turn): object {
  const taskId = turn.isTracked ? turn.id : undefined;
  return { messageId: newId("msg"), contextId: turn.conversationId, taskId, role: "ROLE_AGENT", parts: partsOf(turn) };
}

function statusOf(turn: Turn): object {
  return {
    state: `TASK_STATE_${turn.state.toUpperCase().replace("-", "_")}`,
    timestamp: new Date(turn.updatedAt).toISOString(),
    message: turn.text ? messageOf(turn) : undefined,
  };
}

export function taskOfTurn(turn: Turn): Task {
  const artifacts = turn.state === "completed" ? [{ ...ARTIFACT, parts: partsOf(turn) }] : [];
  return Task.fromJSON({ id: turn.id, contextId: turn.conversationId, status: statusOf(turn), artifacts });
}

/** The last events of a turn's stream. The whole answer replaces the pieces that were sent of it. */
export function endingOf(turn: Turn): StreamResponse[] {
  const ids = { taskId: turn.id, contextId: turn.conversationId };
  const whole = { artifactUpdate: { ...ids, artifact: { ...ARTIFACT, parts: partsOf(turn) }, lastChunk: true } };
  const events = [...(turn.state === "completed" ? [whole] : []), { statusUpdate: { ...ids, status: statusOf(turn) } }];
  return events.map((event) => StreamResponse.fromJSON(event));
}

async function respond(
  assistant: Assistant,
  exchange: Exchange,
  { messageId, contextId, taskId, parts }: Message,
  listener?: Utterance["listener"],
): Promise<Turn> {
  const text = parts.flatMap(({ content }) => (content?.$case === "text" ? content.value : [])).join("\n");
  const ids = { messageId, conversationId: contextId || undefined, turnId: taskId || undefined };
  const turn = await assistant.respond({ ...ids, exchange, text, listener });
  if (turn === "not_found") throw new TaskNotFoundError();
  if (turn !== "not_waiting") return turn;
  throw new UnsupportedOperationError("The task is not waiting for an answer. Send the message without a taskId.");
}

export async function answerWords(assistant: Assistant, exchange: Exchange, message: Message): Promise<Message | Task> {
  const turn = await respond(assistant, exchange, message);
  return turn.isTracked ? taskOfTurn(turn) : Message.fromJSON(messageOf(turn));
}

/** An answer that is ready at once is a single message. */
export async function* streamWords(
  assistant: Assistant,
  exchange: Exchange,
  message: Message,
): AsyncGenerator<StreamResponse, void, undefined> {
  const progress = new EventEmitter();
  const events = on(progress, "event", { close: ["end"] });
  let started: Turn | undefined;
  let append = false;
  const responding = respond(assistant, exchange, message, {
    started(turn) {
      started = turn;
      progress.emit("event", { payload: { $case: "task", value: taskOfTurn(turn) } });
    },
    wrote(text) {
      const artifact = { ...ARTIFACT, parts: [{ text }] };
      const artifactUpdate = { taskId: started?.id, contextId: started?.conversationId, artifact, append };
      append = true;
      progress.emit("event", StreamResponse.fromJSON({ artifactUpdate }));
    },
  });
  const end = (): boolean => progress.emit("end");
  responding.then(end, end);
  for await (const [event] of events) yield event;

  const turn = await responding;
  if (!turn.isTracked) return yield StreamResponse.fromJSON({ message: messageOf(turn) });
  if (!started) yield { payload: { $case: "task", value: taskOfTurn({ ...turn, state: "working", text: undefined }) } };
  yield* endingOf(turn);
}
