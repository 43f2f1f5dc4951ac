// The model's turn: it calls tools until it has an answer, within bounds on steps, time and budget.
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import type { ToolRegistry } from "@tillgate/tools";
import { dynamicTool, jsonSchema, type ModelMessage, stepCountIs, streamText, type ToolSet } from "ai";
import type { ModelSettings } from "../settings.ts";
import type { Spend } from "./budget.ts";

const LONGEST_RESULT = 12_000;
/** One step can ask for any number of calls. */
const CALLS_PER_STEP = 8;

export interface LoopRequest {
  system: string;
  messages: ModelMessage[];
  registry: ToolRegistry;
  /** For each step after the first. */
  spend: Spend;
  signal: AbortSignal;
  /** Whether a tool has ended the turn. */
  isOver(): boolean;
  onText?(text: string): void;
  onResult?(tool: string, result: string): void;
}

export interface LoopResult {
  /** Empty if the model was stopped before it had answered. */
  text: string;
  messages: ModelMessage[];
}

function toolSetOf({ registry, signal, onResult }: LoopRequest, allowed: number): ToolSet {
  let calls = 0;
  async function call(name: string, args: unknown): Promise<string> {
    if (++calls > allowed) return "This message has used up its tool calls. Answer with what you have.";
    const result = await registry.call(name, args as object, { signal });
    onResult?.(name, result);
    return result.length > LONGEST_RESULT ? `${result.slice(0, LONGEST_RESULT)}… (cut short: ask for less)` : result;
  }
  return Object.fromEntries(
    registry.getTools().map(({ function: { name, description, parameters } }) => [
      name,
      // The registry validates, and its complaint goes back to the model like any result.
      dynamicTool({ description, inputSchema: jsonSchema(parameters), execute: (args) => call(name, args) }),
    ]),
  );
}

export async function runLoop(settings: ModelSettings, request: LoopRequest): Promise<LoopResult> {
  const { url, name, apiKey, maxSteps, maxOutputTokens } = settings;
  const { system, messages, signal, spend, isOver, onText } = request;
  const isLast = stepCountIs(maxSteps);
  const result = streamText({
    model: createOpenAICompatible({ name: "model", baseURL: url, apiKey }).chatModel(name),
    system,
    messages,
    tools: toolSetOf(request, maxSteps * CALLS_PER_STEP),
    maxOutputTokens,
    maxRetries: 1,
    abortSignal: signal,
    stopWhen: async (progress) => isOver() || (await isLast(progress)) || !(await spend()),
    // The last step is kept for an answer.
    prepareStep: ({ stepNumber }) => (stepNumber > 0 && stepNumber === maxSteps - 1 ? { toolChoice: "none" } : {}),
    // It is thrown below. The library would print it, with the whole conversation.
    onError() {},
  });
  for await (const part of result.fullStream) {
    if (part.type === "text-delta" && part.text) onText?.(part.text);
    if (part.type === "error") throw part.error;
  }
  signal.throwIfAborted();
  const isAnswer = (await result.toolCalls).length === 0;
  return { text: isAnswer ? (await result.text).trim() : "", messages: (await result.response).messages };
}
