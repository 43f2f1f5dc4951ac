import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { ToolRegistry } from "@tillgate/tools";
import { expect, test } from "vitest";
import { EXAMPLE, folderOf } from "../../test/folders.ts";
import type { AssistantContext } from "../tool.ts";
import { loadSkills, type Skill, skillTool } from "./index.ts";

function read(skills: Skill[], path: string) {
  const registry = new ToolRegistry<AssistantContext>();
  registry.register("skills", { description: "", tools: [skillTool(skills)] });
  return registry.call("skills__read_skill", { path });
}

const skill = (more = "") => `---\ndescription: Wraps gifts\n${more}---\nWrap it.\n`;

test("loads the example", async () => {
  const [loaded] = await loadSkills(join(EXAMPLE, "skills"));
  expect(loaded?.tools).toEqual(["search_catalog", "add_to_checkout", "query_kb", "calculator"]);
  expect(loaded?.tags).toEqual(["gardening", "planning"]);
  expect(loaded?.examples).toHaveLength(2);
});

test("reads a skill as Windows saves it", async () => {
  const text = skill("Tools: [knowledge]\nallowed-tools: Bash(git add:*), calculator\nmetadata:\n  access: signed\n");
  const skills = await loadSkills(folderOf({ "gift/skill.MD": `\uFEFF${text.replaceAll("\n", "\r\n")}` }));
  expect(skills).toMatchObject([{ name: "gift", tools: ["knowledge", "Bash", "calculator"], access: "signed" }]);
  expect(await read(skills, "/skills/gift/SKILL.md")).toBe(text);
});

test("reads the given skills' text files and nothing else", async () => {
  const folder = folderOf({
    "a/SKILL.md": skill(),
    "a/ref/x.txt": "x",
    "a/.env.txt": "secret",
    "b/SKILL.md": skill(),
    "b/y.txt": "secret",
  });
  symlinkSync(join(folder, "b/y.txt"), join(folder, "a/link.txt"));
  symlinkSync(join(folder, "b"), join(folder, "a/linked"));
  const given = (await loadSkills(folder)).slice(0, 1);
  expect(await read(given, "/skills/a/ref/x.txt")).toBe("x");
  const inside = ["../b/y.txt", "%2e%2e/b/y.txt", "..\\b\\y.txt", "link.txt", "linked/y.txt", ".env.txt"];
  for (const path of [...inside.map((each) => `/skills/a/${each}`), "/skills/b/y.txt", join(folder, "b/y.txt")]) {
    const answer = await read(given, path);
    expect(answer).toContain("There is no such file");
    expect(answer).not.toContain("/skills/b");
  }
});

test.each([
  [{ "a/notes.md": "x" }, /needs exactly one SKILL\.md/],
  [{ "a/SKILL.md": "Wrap it." }, /SKILL\.md: .*description: it is required/],
  [{ "a/SKILL.md": skill("acess: merchant\n") }, /acess: unknown/],
  [{ "a/SKILL.md": skill("access: staff\n") }, /access: .*registered/],
  [{ "a/SKILL.md": skill() + "x".repeat(64_000) }, /the limit is 64000/],
])("refuses faulty skill %#", async (files, message) => {
  await expect(loadSkills(folderOf(files))).rejects.toThrow(message);
});
