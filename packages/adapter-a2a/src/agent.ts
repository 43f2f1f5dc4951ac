// Answers the A2A methods of one HTTP exchange.
import { type AgentCard, Message, type SendMessageRequest } from "@a2a-js/sdk";
import { PushNotificationNotSupportedError, TaskNotFoundError, UnsupportedOperationError } from "@a2a-js/sdk/errors";
import type { A2ARequestHandler } from "@a2a-js/sdk/server";
import { type Exchange, newId, type Service } from "@tillgate/operations";
import { Fault, mutates } from "@tillgate/protocol";
import { actionIn } from "./message.ts";

function agentMessage(contextId: string | undefined, part: object): Message {
  return Message.fromJSON({
    messageId: newId("msg"),
    contextId: contextId || newId("ctx"),
    role: "ROLE_AGENT",
    parts: [part],
  });
}

function noSuchTask(): never {
  throw new TaskNotFoundError();
}

function noPush(): never {
  throw new PushNotificationNotSupportedError();
}

function unsupported(): never {
  throw new UnsupportedOperationError();
}

export class Agent implements A2ARequestHandler {
  /** Kept for the adapter, because the SDK would turn it into an internal error with HTTP 200. */
  fault: Fault | undefined;
  mutated = false;

  readonly #service: Service;
  readonly #card: AgentCard;
  readonly #exchange: Exchange;

  constructor(service: Service, card: AgentCard, exchange: Exchange) {
    this.#service = service;
    this.#card = card;
    this.#exchange = exchange;
  }

  async getAgentCard(): Promise<AgentCard> {
    return this.#card;
  }

  async sendMessage({ message }: SendMessageRequest): Promise<Message> {
    if (!message || message.taskId) noSuchTask();
    try {
      return await this.#answer(message);
    } catch (error) {
      this.fault = Fault.from(error);
      throw this.fault;
    }
  }

  async #answer(message: Message): Promise<Message> {
    const { contracts } = this.#service;
    const action = actionIn(message, contracts);
    if (!action) {
      const names = contracts.map(({ name }) => name).join(", ");
      return agentMessage(message.contextId, { text: `Send a data part whose "action" is one of: ${names}.` });
    }
    const { contract, idempotencyKey = message.messageId, ...decoded } = action;
    this.mutated = mutates(contract);
    const { body, conversationId } = await this.#service.invoke({
      ...decoded,
      idempotencyKey,
      operation: contract.name,
      transport: "a2a",
      exchange: this.#exchange,
      conversation: { id: message.contextId || undefined },
    });
    return agentMessage(conversationId ?? message.contextId, { data: { [`a2a.ucp.${contract.resource}`]: body } });
  }

  async listTasks(): Promise<{ tasks: []; nextPageToken: string; pageSize: number; totalSize: number }> {
    return { tasks: [], nextPageToken: "", pageSize: 0, totalSize: 0 };
  }

  getTask = noSuchTask;
  cancelTask = noSuchTask;
  sendMessageStream = unsupported;
  resubscribe = unsupported;
  getAuthenticatedExtendedAgentCard = unsupported;
  createTaskPushNotificationConfig = noPush;
  getTaskPushNotificationConfig = noPush;
  listTaskPushNotificationConfigs = noPush;
  deleteTaskPushNotificationConfig = noPush;
}
