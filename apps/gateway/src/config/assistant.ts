// The `assistant` block of tillgate.yaml.
import {
  type AssistantSettings,
  CLEARANCES,
  type OpenedAssistant,
  openAssistant,
  SettingError,
} from "@tillgate/assistant";
import { type Logger, normalizeProfileUrl, PROOFS } from "@tillgate/operations";
import { z } from "zod";
import type { GatewayConfig } from "./load.ts";
import { Count, Duration, Flag, Headers, WebUrl } from "./values.ts";

const Restriction = {
  access: z.enum(CLEARANCES).optional(),
  platforms: z.array(WebUrl.transform(normalizeProfileUrl)).optional(),
};

const Model = z.strictObject({
  url: WebUrl,
  name: z.string().min(1),
  api_key: z.string().optional(),
  access: z.enum(PROOFS).default("signed"),
  instructions: z.string().optional(),
  max_steps: Count.prefault("8"),
  max_output_tokens: Count.prefault("1000"),
  timeout: Duration.prefault("60s"),
  budget: z
    .strictObject({ caller: Count.prefault("200"), registered: Count.prefault("5000"), total: Count.prefault("10000") })
    .prefault({}),
});

const Server = z
  .strictObject({
    name: z
      .string()
      .regex(/^(?=.{1,24}$)[a-zA-Z\d-]+(_[a-zA-Z\d-]+)*$/, "must be up to 24 letters, digits, - and single _"),
    url: WebUrl.optional(),
    headers: Headers.optional(),
    command: z.string().optional(),
    args: z.array(z.string()).optional(),
    env: z.record(z.string(), z.string()).optional(),
    tools: z.array(z.string()).optional(),
    timeout: Duration.prefault("30s"),
    ...Restriction,
  })
  .refine(({ url, command }) => (url === undefined) !== (command === undefined), "needs either url or command");

export const Assistant = z
  .strictObject({
    model: Model.optional(),
    ask: Flag.default(true),
    offer: z.array(z.string()).optional(),
    tools: z.string().optional(),
    knowledge: z.string().optional(),
    bases: z
      .record(
        z.string(),
        z.strictObject({ description: z.string().optional(), url: WebUrl.optional(), ...Restriction }),
      )
      .default({}),
    relations: z.string().optional(),
    skills: z.string().optional(),
    mcps: z
      .array(Server)
      .refine((servers) => new Set(servers.map(({ name }) => name)).size === servers.length, "has a name twice")
      .default([]),
    sql: z
      .strictObject({ url: z.string().min(1), max_rows: Count.prefault("200"), timeout: Duration.prefault("10s") })
      .optional(),
  })
  .refine(({ knowledge, bases }) => knowledge !== undefined || Object.keys(bases).length === 0, {
    path: ["bases"],
    message: "needs assistant.knowledge",
  });

function settingsOf({ assistant: { model, sql, mcps, ...assistant }, resolve }: GatewayConfig): AssistantSettings {
  const path = (name: string | undefined): string | undefined => (name === undefined ? undefined : resolve(name));
  return {
    ...assistant,
    tools: path(assistant.tools),
    knowledge: path(assistant.knowledge),
    relations: path(assistant.relations),
    skills: path(assistant.skills),
    model: model && {
      ...model,
      apiKey: model.api_key,
      maxSteps: model.max_steps,
      maxOutputTokens: model.max_output_tokens,
      timeoutMs: model.timeout,
    },
    mcps: mcps.map(({ timeout, ...server }) => ({ ...server, timeoutMs: timeout, cwd: resolve(".") })),
    sql: sql && {
      url: sql.url.includes("://") ? sql.url : resolve(sql.url),
      maxRows: sql.max_rows,
      timeoutMs: sql.timeout,
    },
  };
}

export async function loadAssistant(config: GatewayConfig, log: Logger): Promise<OpenedAssistant> {
  try {
    return await openAssistant(settingsOf(config), log);
  } catch (error) {
    throw error instanceof SettingError ? config.error(["assistant", error.key], error.message) : error;
  }
}
