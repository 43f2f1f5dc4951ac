export * from "./access.ts";
export type { Offering } from "./assembly.ts";
export { type OpenedAssistant, openAssistant, type ShopAssistant } from "./assistant.ts";
export { type AssistantSettings, SettingError } from "./settings.ts";
export * from "./tool.ts";
