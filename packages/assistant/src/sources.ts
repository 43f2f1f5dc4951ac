// Loads what the settings name: the merchant's tools, knowledge, relations, skills and servers.
import type { Logger } from "@tillgate/operations";
import { discoverTools } from "./discovery.ts";
import { loadRelations, type Relation } from "./graph/index.ts";
import { type KnowledgeBase, loadKnowledge } from "./knowledge/index.ts";
import { type AttachedServer, attachServer } from "./mcp/index.ts";
import { type AssistantSettings, SettingError } from "./settings.ts";
import { loadSkills, type Skill } from "./skills/index.ts";
import { sqlTools } from "./sql/index.ts";
import type { AnyAssistantTool } from "./tool.ts";

export interface MerchantSources {
  ownTools: AnyAssistantTool[];
  bases: KnowledgeBase[];
  relations: Relation[];
  skills: Skill[];
  servers: AttachedServer[];
  sql?: ReturnType<typeof sqlTools>;
}

export async function loadSources(
  settings: AssistantSettings,
  reservedCategories: readonly string[],
  log: Logger,
): Promise<MerchantSources> {
  async function load<Each>(
    key: "tools" | "knowledge" | "relations" | "skills",
    read: (path: string) => Promise<Each[]>,
  ): Promise<Each[]> {
    const path = settings[key];
    if (path === undefined) return [];
    return read(path).catch((error: Error) => Promise.reject(new SettingError(key, error.message)));
  }
  return {
    ownTools: await load("tools", (folder) => discoverTools(folder, reservedCategories)),
    bases: await load("knowledge", (folder) => loadKnowledge(folder, settings.bases)),
    relations: await load("relations", loadRelations),
    skills: await load("skills", loadSkills),
    servers: settings.mcps.map((server) => attachServer(server, log)),
    sql: settings.sql && sqlTools(settings.sql),
  };
}
