// Answers a message in a conversation: with the model where the caller has one, and plainly where not.
import {
  type Assistant,
  type Caller,
  chargeStored,
  type Service,
  type Turn,
  type Utterance,
} from "@tillgate/operations";
import { Fault, LIMITS } from "@tillgate/protocol";
import type { Wording } from "@tillgate/texts";
import type { ModelMessage } from "ai";
import type { Assembler } from "./assembly.ts";
import { heardIn, keyFor, memories, NO_MEMORY, remembering } from "./memory.ts";
import type { Consult } from "./model/consult.ts";
import { OperationRunner } from "./operation-runner.ts";
import { answerPlainly, type PlainReply } from "./plain/answer.ts";
import { describeCheckout } from "./plain/wording.ts";
import { withoutCredentials } from "./redaction.ts";
import { type Claim, Turns } from "./turns.ts";

/** Beyond the model's own time, for the operations around it. */
const SLACK_MS = 20_000;

/** The request is not run again plainly, because part of it has been done. */
function interrupted({ resources: { checkout } }: OperationRunner, wording: Wording): PlainReply {
  const state = checkout ? describeCheckout(checkout, wording) : wording.say("assistant.partly_done");
  return { text: `${wording.say("assistant.interrupted")} ${state}` };
}

export function conversing(
  service: Service,
  assembler: Assembler,
  consult: Consult,
  modelTimeoutMs: number,
): Omit<Assistant, "skills"> {
  const turns = new Turns(service, modelTimeoutMs + SLACK_MS);
  const notes = memories(service);

  async function work(caller: Caller, { exchange, messageId, text, listener }: Utterance, claim: Claim): Promise<Turn> {
    const { id, conversationId, isTracked } = claim.turn;
    const key = keyFor(caller, conversationId);
    const memory = (await notes.read(key)) ?? NO_MEMORY;
    const runner = new OperationRunner(service, {
      caller,
      origin: { transport: "a2a", exchange },
      message: { id: messageId, conversationId },
      heard: `${heardIn(memory)}\n${text}`,
      ids: memory.ids,
    });
    const onStart = listener && (async () => listener.started(await claim.save({ isTracked: true })));
    const modelReply =
      text &&
      (await consult({ caller, exchange, runner, memory, text, mayAsk: true, onStart, onText: listener?.wrote }));
    const lookUp = assembler.lookUpFor(caller);
    const reply: PlainReply =
      modelReply ||
      (runner.hasChangedAnything
        ? interrupted(runner, service.texts.in(caller.acceptLanguage))
        : await answerPlainly({ text, service, caller, runner, lookUp, memory }));

    const isQuestion = modelReply ? modelReply.isQuestion : reply.pending !== undefined;
    const said: ModelMessage[] = modelReply ? modelReply.messages : [{ role: "assistant", content: reply.text }];
    await notes.update(key, (latest = NO_MEMORY) => ({
      ...remembering(latest, [{ role: "user", content: text }, ...said], runner.ids),
      pending: reply.pending,
      dialogue: reply.dialogue,
      askingTurn: isQuestion ? id : undefined,
      customerId: caller.customer?.id,
    }));
    // A caller that knows nothing of tasks answers in the conversation alone.
    if (memory.askingTurn && memory.askingTurn !== id) await turns.close(caller, memory.askingTurn, "canceled");
    return claim.save({
      state: isQuestion ? "input-required" : "completed",
      ...((isTracked || isQuestion) && { isTracked: true }),
      // The link is left out of the memory, which a model may come to read.
      text: reply.link ? `${reply.text}\n${reply.link}` : reply.text,
      resources: runner.resources,
    });
  }

  return {
    async respond(utterance) {
      const caller = await service.recognize(utterance.exchange);
      if (utterance.text.length > LIMITS.textLength) {
        throw new Fault("request_too_large", `The text is longer than the limit of ${LIMITS.textLength} characters.`);
      }
      const refusal = service.budgets.stored_mb_per_hour.usedUp(caller.spenders);
      if (refusal) throw refusal;
      const heard = { ...utterance, text: withoutCredentials(utterance.text).trim() };
      const claim = await turns.claim(caller, heard);
      if (typeof claim === "string" || !("save" in claim)) return claim;
      try {
        const turn = await work(caller, heard, claim);
        await chargeStored(service.budgets, caller.spenders, [heard.text, turn]);
        return turn;
      } catch (error) {
        await claim.release().catch(() => {});
        throw error;
      }
    },
    readTurn: async (exchange, id) => turns.read(await service.recognize(exchange), id),
    awaitTurn: async (exchange, id) => turns.untilSettled(await service.recognize(exchange), id, exchange.signal),
    async cancelTurn(exchange, id) {
      const caller = await service.recognize(exchange);
      const turn = await turns.close(caller, id, "canceled");
      if (turn?.state !== "canceled") return turn;
      await notes.update(keyFor(caller, turn.conversationId), (memory = NO_MEMORY) =>
        memory.askingTurn === id
          ? {
              ...memory,
              pending: undefined,
              dialogue: { ...memory.dialogue, listing: undefined },
              askingTurn: undefined,
            }
          : memory,
      );
      return turn;
    },
    turnsIn: async (exchange, id, limit) => turns.inConversation(await service.recognize(exchange), id, limit),
  };
}
