// Skills: instructions that a model reads when it needs them.
export { loadSkills, type Skill } from "./load.ts";
export { skillTool } from "./tool.ts";
