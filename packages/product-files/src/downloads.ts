// The files that an item's buyer gets. Their addresses are the merchant's secret, so no message quotes one.
import { LIMITS } from "@tillgate/protocol";
import { quoted } from "./error.ts";
import type { Columns } from "./headers.ts";
import type { Download } from "./product.ts";
import type { Row } from "./row.ts";

type Field = `download${number}${"File" | "Name"}`;

const POSITIONS = Array.from({ length: 50 }, (_, index) => ({
  file: `download${index + 1}File` as const,
  name: `download${index + 1}Name` as const,
}));

/** WooCommerce's headers. The first file's go without a number too. */
export const DOWNLOAD_COLUMNS: Columns<Field> = {
  ...Object.fromEntries(
    POSITIONS.flatMap(({ file, name }, index) => [
      [file, [`Download ${index + 1} URL`, `Download ${index + 1} file`]],
      [name, [`Download ${index + 1} name`]],
    ]),
  ),
  download1File: ["download_file", "download_url", "Download 1 URL", "Download 1 file"],
  download1Name: ["download_name", "Download 1 name"],
};

const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;

function sourceIn(text: string): string | undefined {
  if (text.length > LIMITS.urlLength) return undefined;
  if (/^https?:\/\//i.test(text)) {
    const url = URL.parse(text);
    return url && (url.protocol === "https:" || LOOPBACK.test(url.hostname)) ? url.href : undefined;
  }
  const path = text.replaceAll("\\", "/");
  // A product file may come from elsewhere, and must not reach beyond the folder.
  return /^(?:\/|[a-z][a-z\d+.-]*:)/i.test(path) || path.split("/").includes("..") ? undefined : path;
}

/** One file that cannot be had leaves the item without any, or a part would count as its delivery. */
export function downloadsIn(row: Row<string>): Download[] | undefined {
  const downloads: Download[] = [];
  for (const { file, name } of POSITIONS) {
    const text = row.text(file);
    const source = text && sourceIn(text);
    if (source) downloads.push({ source, name: row.text(name)?.slice(0, LIMITS.idLength) });
    else if (text) {
      const header = quoted(row.layout.columns.get(file)?.header ?? file);
      row.skip(`the file in ${header} is neither an https URL nor a path within shop.downloads, so buyers get no link`);
      return undefined;
    }
  }
  return downloads.length > 0 ? downloads : undefined;
}
