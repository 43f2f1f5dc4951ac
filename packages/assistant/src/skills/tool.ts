// The tool that shows a model the files of its caller's skills. A path is only ever a key.
import { CTPErrorCode, ToolError } from "@tillgate/tools";
import { z } from "zod";
import { type AnyAssistantTool, tool } from "../tool.ts";
import type { Skill } from "./load.ts";

const parameters = z.object({ path: z.string().max(1000).describe("Such as /skills/<slug>/SKILL.md") });

export function skillTool(skills: readonly Skill[]): AnyAssistantTool {
  return tool({
    name: "read_skill",
    category: "skills",
    displayName: "Read a skill",
    icon: "📖",
    tags: ["skills"],
    description: "Reads a skill's instructions at /skills/<slug>/SKILL.md, or another file of that folder.",
    parameters,
    annotations: { readOnlyHint: true },
    execute: ({ path }) => {
      const skill = skills.find(({ slug }) => path.startsWith(`/skills/${slug}/`));
      const text = skill?.files.get(path.slice(`/skills/${skill.slug}/`.length));
      if (text !== undefined) return text;
      const readable = skill
        ? [...skill.files.keys()].map((file) => `/skills/${skill.slug}/${file}`)
        : skills.map(({ slug }) => `/skills/${slug}/SKILL.md`);
      throw new ToolError(
        CTPErrorCode.INVALID_PARAMS,
        `There is no such file. You can read: ${readable.join(", ") || "nothing"}.`,
      );
    },
  });
}
