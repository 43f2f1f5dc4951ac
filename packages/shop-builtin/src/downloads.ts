// The items' files: in the shop's folder of downloads, or at a URL.
import { createReadStream } from "node:fs";
import { access, constants, realpath, stat } from "node:fs/promises";
import { extname, join, sep } from "node:path";
import type { Downloads, ItemFile, OpenFile } from "@tillgate/operations";
import { openDownload } from "@tillgate/outbound";
import { orUnavailable } from "@tillgate/store";
import type { CatalogTraits } from "./catalog/traits.ts";
import { isUrl } from "./import.ts";
import { findItems, type Item } from "./items.ts";
import type { ShopDatabase } from "./tables.ts";

export const DOWNLOADS_FOLDER = "downloads";

const NAMES_SHOWN = 5;

/** Undefined unless it is a file that can be read, and that no symbolic link has led out of the folder. */
async function sizeOf(folder: string, source: string): Promise<number | undefined> {
  try {
    const [root, path] = await Promise.all([realpath(folder), realpath(join(folder, source))]);
    const [found] = await Promise.all([stat(path), access(path, constants.R_OK)]);
    return found.isFile() && path.startsWith(join(root, sep)) ? found.size : undefined;
  } catch {
    return undefined;
  }
}

/** An item that lacks one of its files has none, so that its buyer gets no dead link and the merchant still owes it. */
async function filesOf({ title, downloads = [] }: Item, folder: string): Promise<ItemFile[]> {
  for (const { source } of downloads) if (!isUrl(source) && (await sizeOf(folder, source)) === undefined) return [];
  return downloads.map(({ source, name }, index) => ({
    source,
    name: name ?? (downloads.length > 1 ? `${title} (${index + 1})` : title),
  }));
}

/** Of the merchant's own name for it, only the extension is told. That of a script says nothing about what it sends. */
function savedAs(name: string, path: string): string {
  const extension = /(?:\.tar)?\.(?!php|aspx?$|jsp|cgi)[a-z\d]{1,8}$/i.exec(path)?.[0] ?? "";
  return extname(name).toLowerCase() === extname(path).toLowerCase() ? name : name + extension;
}

async function openLocal({ name, source }: ItemFile, folder: string, signal: AbortSignal): Promise<OpenFile> {
  const size = await sizeOf(folder, source);
  if (size === undefined) throw new Error("shop.downloads has no such file that can be read");
  // It is opened by the first read, so a reader who has left by then leaves nothing open.
  async function* body(): AsyncGenerator<Uint8Array> {
    yield* createReadStream(join(folder, source), { signal });
  }
  return { fileName: savedAs(name, source), size, body: body() };
}

async function openRemote({ name, source }: ItemFile, local: boolean, signal: AbortSignal): Promise<OpenFile> {
  const url = new URL(source);
  const { headers, body } = await openDownload(url, local, signal);
  const type = headers.get("content-type") ?? undefined;
  // A sharing site answers with its own page, which names the file's address, and a locked folder with its login.
  if (type?.startsWith("text/html") && !/\.html?$/i.test(url.pathname))
    throw new Error("its URL leads to a web page, and not to the file itself");
  const size = headers.has("content-encoding") ? undefined : Number(headers.get("content-length")) || undefined;
  return { fileName: savedAs(name, url.pathname), type, size, body };
}

export function builtinDownloads(database: ShopDatabase, folder: string, local: boolean): Downloads {
  return {
    async filesOf(itemIds) {
      const files = new Map<string, ItemFile[]>();
      for (const [id, item] of await orUnavailable(findItems(database, itemIds)))
        if (item.downloads) files.set(id, await filesOf(item, folder));
      return files;
    },
    open: (file, signal) => (isUrl(file.source) ? openRemote(file, local, signal) : openLocal(file, folder, signal)),
  };
}

export async function missingFileWarnings(
  { downloadPaths = [] }: Pick<CatalogTraits, "downloadPaths">,
  folder = DOWNLOADS_FOLDER,
): Promise<string[]> {
  const missing = [];
  for (const path of downloadPaths) if ((await sizeOf(folder, path)) === undefined) missing.push(path);
  if (missing.length === 0) return [];
  const more = missing.length > NAMES_SHOWN ? ` and ${missing.length - NAMES_SHOWN} more` : "";
  const names = missing.slice(0, NAMES_SHOWN).map((path) => JSON.stringify(path));
  return [
    `The product file names ${names.join(", ")}${more}, which ${folder} does not have, so buyers get no link. Put each file there, or correct shop.downloads.`,
  ];
}

/** It is no warning, since the item may be a service, or a file that the merchant makes for each buyer. */
export function filelessRemarks({ fileless }: CatalogTraits): string[] {
  if (!fileless) return [];
  const id = JSON.stringify(fileless.itemId);
  const which =
    fileless.count > 1
      ? `${fileless.count} items, such as ${id}, need no shipping and have`
      : `${id} needs no shipping and has`;
  return [`${which} no download_file, so buyers get no link. Name the file, or send it to each buyer yourself.`];
}
