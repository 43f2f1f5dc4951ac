// Reads each skill's folder into memory, so that no path from a model ever reaches the disk.
import { join } from "node:path";
import { z } from "zod";
import { CLEARANCES, type Restriction } from "../access.ts";
import {
  fileError,
  filesBelow,
  listOf,
  readText,
  splitFrontMatter,
  subfoldersOf,
  withLowerCaseKeys,
} from "../knowledge/files.ts";

export interface Skill extends Restriction {
  slug: string;
  name: string;
  description: string;
  tags: string[];
  examples: string[];
  /** The names, qualified names or categories of the tools that it needs. */
  tools: string[];
  /** Text by path within the folder, `SKILL.md` included. */
  files: ReadonlyMap<string, string>;
}

const MAIN = "SKILL.md";
const MAX_SKILLS = 100;
const MAX_FILES = 100;
const MAX_FILE_BYTES = 64_000;
const TEXT_FILE = /\.(md|markdown|txt|csv|tsv|json|ya?ml|xml|html?)$/i;

/** Agent Skills may narrow a tool, as in `Bash(git add:*)`. Only the name counts here. */
const toolList = listOf(/\([^)]*\)|[\s,]+/).transform((names) => names.map((name) => name.replace(/\(.*/, "")));
const ownFields = {
  tags: listOf(/,/).optional(),
  examples: listOf(/\n/).optional(),
  tools: toolList.optional(),
  access: z.enum(CLEARANCES).optional(),
  platforms: listOf(/[\s,]+/)
    .pipe(z.array(z.url()).min(1))
    .optional(),
};
// Strict, since a misspelt `access` would leave the skill public.
const frontMatter = z.strictObject(
  {
    name: z.string().trim().min(1).max(64).optional(),
    description: z.string("it is required").trim().min(1).max(1024),
    license: z.unknown().optional(),
    compatibility: z.unknown().optional(),
    version: z.unknown().optional(),
    "allowed-tools": toolList.default([]),
    metadata: z.preprocess((value) => withLowerCaseKeys(value || {}), z.object(ownFields)).default({}),
    ...ownFields,
  },
  {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? `${issue.keys.join(", ")}: unknown; correct it, or move it under metadata`
        : undefined,
  },
);

async function loadSkill(folder: string, slug: string): Promise<Skill> {
  if (!/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]{0,63}$/u.test(slug)) {
    throw fileError(folder, "a skill's folder is named with at most 64 letters, digits, - and _.");
  }
  const paths = (await filesBelow(folder)).filter((path) => TEXT_FILE.test(path));
  const [main, second] = paths.filter((path) => path.toLowerCase() === MAIN.toLowerCase());
  if (main === undefined || second) throw fileError(folder, `it needs exactly one ${MAIN}, which is not a link.`);
  if (paths.length > MAX_FILES)
    throw fileError(folder, `it has ${paths.length} text files, and the limit is ${MAX_FILES}.`);
  const files = new Map<string, string>();
  for (const path of paths) files.set(path === main ? MAIN : path, await readText(join(folder, path), MAX_FILE_BYTES));

  const { fields } = await splitFrontMatter(join(folder, main), files.get(MAIN) ?? "", frontMatter);
  const {
    name = slug,
    description,
    tags = [],
    examples = [],
    tools = [],
    access,
    platforms,
  } = { ...fields.metadata, ...fields };
  const needed = [...new Set([...tools, ...fields["allowed-tools"]])];
  return {
    slug,
    name,
    description,
    tags,
    examples,
    tools: needed,
    files,
    ...(access && { access }),
    ...(platforms && { platforms }),
  };
}

export async function loadSkills(folder: string): Promise<Skill[]> {
  const slugs = await subfoldersOf(folder, `a folder of its own, as <slug>/${MAIN}`);
  if (slugs.length > MAX_SKILLS)
    throw fileError(folder, `it has ${slugs.length} skills, and the limit is ${MAX_SKILLS}.`);
  const skills: Skill[] = [];
  for (const slug of slugs) skills.push(await loadSkill(join(folder, slug), slug));
  return skills;
}
