// Opens the assistant that the configuration describes.
import { type AssistantSettings, type OpenedAssistant, openAssistant, SettingError } from "@tillgate/assistant";
import type { Logger } from "@tillgate/operations";
import type { GatewayConfig } from "./load.ts";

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
    mcps: mcps.map(({ timeout, staff_role, ...server }) => ({
      ...server,
      staffRole: staff_role,
      timeoutMs: timeout,
      cwd: resolve("."),
    })),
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
