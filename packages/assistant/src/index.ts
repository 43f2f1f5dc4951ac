export * from "./access.ts";
export { type OpenedAssistant, openAssistant, type ShopAssistant } from "./assistant.ts";
export type { Offering } from "./diagnostics.ts";
export { type AssistantSettings, SettingError } from "./settings.ts";
export * from "./tool.ts";
