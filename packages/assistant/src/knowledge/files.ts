// Reads the files that a merchant writes for the assistant: folders, text and front matter.

import type { Dirent } from "node:fs";
import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { parseDocument } from "yaml";
import { z } from "zod";

/** Hidden files, and what editors, archivers and systems leave behind. */
const LITTER = /^[.#]|^~\$|~$|\.(bak|orig|swp|tmp)$|^(__MACOSX|node_modules|thumbs\.db|desktop\.ini)$/i;
const FRONT_MATTER = /^\s*?---[ \t]*\n((?:.*\n)*?)---[ \t]*(?:\n|$)/;

export function fileError(file: string, problem: string, line?: number): Error {
  return new Error(`${file}${line === undefined ? "" : `, line ${line}`}: ${problem}`);
}

function unreadable(path: string): (cause: NodeJS.ErrnoException) => never {
  return (cause) => {
    throw fileError(path, cause.code === "ENOENT" ? "it does not exist." : `it cannot be read (${cause.code}).`);
  };
}

async function entriesOf(folder: string): Promise<Dirent[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(unreadable(folder));
  return entries.filter(({ name }) => !LITTER.test(name)).sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** The subfolders, which may be links. A Markdown file beside them would never be read, so it is refused. */
export async function subfoldersOf(folder: string, whereFilesBelong: string): Promise<string[]> {
  const names: string[] = [];
  for (const { name } of await entriesOf(folder)) {
    const path = join(folder, name);
    if ((await stat(path).catch(unreadable(path))).isDirectory()) names.push(name);
    else if (isMarkdown(name) && !/^readme\./i.test(name)) throw fileError(path, `move it into ${whereFilesBelong}.`);
  }
  return names;
}

/** Relative paths with "/". Links are not followed, so nothing from outside the folder is among them. */
export async function filesBelow(folder: string): Promise<string[]> {
  const paths: string[] = [];
  for (const entry of await entriesOf(folder)) {
    if (entry.isFile()) paths.push(entry.name);
    if (!entry.isDirectory()) continue;
    for (const path of await filesBelow(join(folder, entry.name))) paths.push(`${entry.name}/${path}`);
  }
  return paths;
}

export function isMarkdown(path: string): boolean {
  return /\.(md|markdown)$/i.test(path);
}

/** Without a byte order mark, and with "\n" between lines. */
export async function readText(file: string, maxBytes: number): Promise<string> {
  const { size } = await stat(file).catch(unreadable(file));
  if (size > maxBytes) throw fileError(file, `it has ${size} bytes, and the limit is ${maxBytes}.`);
  const bytes = await readFile(file).catch(unreadable(file));
  const text = new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n");
  const damaged = text.split("\n").findIndex((line) => line.includes("\uFFFD") || line.includes("\0"));
  if (damaged >= 0) throw fileError(file, "this is not UTF-8 text. Save the file as UTF-8.", damaged + 1);
  return text;
}

/** A YAML list, or one string to split at `separator`. */
export function listOf(separator: RegExp): z.ZodType<string[]> {
  const parts = z.string().transform((text) => text.split(separator).map((part) => part.trim()));
  return z.union([z.array(z.string()), parts], "expected a list of text").transform((list) => list.filter(Boolean));
}

export function withLowerCaseKeys(value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key.toLowerCase(), field]));
}

/** Every scalar is read as text, so `title: 2024` needs no quotes. */
export async function splitFrontMatter<Fields>(
  file: string,
  text: string,
  schema: z.ZodType<Fields>,
): Promise<{ fields: Fields; body: string }> {
  const [whole = "", yaml = ""] = FRONT_MATTER.exec(text) ?? [];
  if (whole === "" && /^\s*---[ \t]*\n[\w-]+:/.test(text)) {
    throw fileError(file, "the front matter is not closed. End it with a line of ---.", 1);
  }
  const document = parseDocument(yaml, { schema: "failsafe", prettyErrors: false });
  const [fault] = document.errors;
  if (fault) {
    const line = text.slice(0, text.indexOf("\n", text.indexOf("---")) + 1 + fault.pos[0]).split("\n").length;
    throw fileError(file, `the front matter is not YAML: ${fault.message}. Quote a value that has a colon.`, line);
  }
  const checked = schema.safeParse(withLowerCaseKeys(document.toJS() || {}));
  if (checked.success) return { fields: checked.data, body: text.slice(whole.length) };
  const problems = checked.error.issues.map(({ path, message }) => [...path, message].join(": "));
  throw fileError(file, `in the front matter, ${problems.join("; ")}.`);
}
