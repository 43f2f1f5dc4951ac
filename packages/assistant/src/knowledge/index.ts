// Knowledge bases: folders of Markdown that answer buyers' questions.
import type { BaseSettings, KnowledgeBase } from "./base.ts";

export type { KnowledgeBase, Passage } from "./base.ts";
export { bestPassage } from "./rank.ts";
export { knowledgeTools } from "./tools.ts";

/** Each subfolder is one base. The parser and the search library load only now. */
export async function loadKnowledge(folder: string, settings: Record<string, BaseSettings>): Promise<KnowledgeBase[]> {
  const { loadBases } = await import("./load.ts");
  return loadBases(folder, settings);
}
