// Reads each subfolder's Markdown files into a base.
import { join, posix } from "node:path";
import MiniSearch from "minisearch";
import { z } from "zod";
import type { BaseSettings, IndexedPassage, KnowledgeBase, Passage } from "./base.ts";
import { fileError, filesBelow, isMarkdown, listOf, readText, splitFrontMatter, subfoldersOf } from "./files.ts";
import { sectionsOf } from "./markdown.ts";
import { termsOf } from "./words.ts";

const MAX_FILE_BYTES = 1_000_000;
const MAX_FILES = 2000;

const webUrl = z.url({ protocol: /^https?$/, error: "expected a full http or https address" });
const notHere = z.never("a file cannot be restricted; restrict its base in assistant.bases").optional();
const frontMatter = z.object({
  title: z.string().optional(),
  url: webUrl.optional(),
  type: z.string().optional(),
  keywords: listOf(/,/).default([]),
  access: notHere,
  platforms: notHere,
});

function pageUrl(baseUrl: string, source: string): string {
  const url = new URL(baseUrl);
  const path = source
    .replace(/\.\w+$/, "")
    .split("/")
    .map(encodeURIComponent)
    .join("/");
  url.pathname = `${url.pathname.replace(/\/$/, "")}/${path}`;
  return url.href;
}

async function loadBase(
  folder: string,
  name: string,
  { url: baseUrl, ...settings }: BaseSettings,
): Promise<KnowledgeBase> {
  if (baseUrl !== undefined && !webUrl.safeParse(baseUrl).success) {
    throw fileError(folder, `assistant.bases.${name}.url must be a full http or https address.`);
  }
  const sources = (await filesBelow(folder)).filter(isMarkdown);
  if (sources.length > MAX_FILES)
    throw fileError(folder, `it has ${sources.length} files, and the limit is ${MAX_FILES}.`);
  const index = new MiniSearch<IndexedPassage>({
    fields: ["heading", "topic", "text"],
    tokenize: termsOf,
    // A search is for one term that is already stemmed.
    searchOptions: { tokenize: (term) => [term] },
  });
  const passages: Passage[] = [];
  const outline: { source: string; headings: string[] }[] = [];
  for (const source of sources) {
    const file = join(folder, source);
    const { fields, body } = await splitFrontMatter(file, await readText(file, MAX_FILE_BYTES), frontMatter);
    const page = fields.url ?? (baseUrl && pageUrl(baseUrl, source));
    const fileTitle = fields.title || posix.parse(source).name.replace(/[-_]+/g, " ");
    const sections = sectionsOf(body);
    const indented = sections.slice(1).map(({ headings }) => `${"  ".repeat(headings.length - 1)}${headings.at(-1)}`);
    outline.push({ source, headings: indented });
    for (const { headings, anchor, pieces } of sections) {
      const titles = fields.title ? [...new Set([fileTitle, ...headings])] : headings;
      const title = titles.join(" > ") || fileTitle;
      const topic = [fileTitle, ...headings.slice(0, -1), ...fields.keywords].join("\n");
      const link = page ? { url: anchor ? new URL(`#${anchor}`, page).href : page } : {};
      for (const text of pieces) {
        index.add({ id: passages.length, heading: headings.at(-1) ?? fileTitle, topic, text });
        passages.push({ base: name, source, title, text, ...link, ...(fields.type && { linkType: fields.type }) });
      }
    }
  }
  return { ...settings, name, outline, passages, index };
}

export async function loadBases(folder: string, settings: Record<string, BaseSettings>): Promise<KnowledgeBase[]> {
  const names = await subfoldersOf(folder, "a subfolder, since each subfolder is one knowledge base");
  const byName = new Map(Object.entries(settings));
  // A misspelt name would leave the real base open to everyone.
  const unknown = [...byName.keys()].find((name) => !names.includes(name));
  if (unknown !== undefined) {
    throw fileError(
      folder,
      `assistant.bases names "${unknown}", but the subfolders are: ${names.join(", ") || "none"}.`,
    );
  }
  const bases: KnowledgeBase[] = [];
  for (const name of names) bases.push(await loadBase(join(folder, name), name, byName.get(name) ?? {}));
  return bases;
}
