// Writes a file whole or not at all.
import { createReadStream, createWriteStream, rmSync } from "node:fs";
import { rename } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { newId } from "@tillgate/operations";

/** Through a draft, also for stdout, since a part of a feed would delist the rest, and a part of the books would add up wrongly. */
export async function writeWhole(
  chunks: AsyncIterable<string | Uint8Array>,
  out: string | undefined,
  mode?: number,
): Promise<void> {
  const draft = out === undefined ? join(tmpdir(), newId("tillgate-draft")) : `${out}.${newId("draft")}`;
  const discard = (): void => rmSync(draft, { force: true });
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.once(signal, () => {
      discard();
      process.kill(process.pid, signal);
    });
  }
  try {
    const file = createWriteStream(draft, { flags: "wx", flush: true, mode: out === undefined ? 0o600 : mode });
    await pipeline(chunks, out?.endsWith(".gz") ? createGzip() : new PassThrough(), file);
    await (out === undefined ? pipeline(createReadStream(draft), process.stdout) : rename(draft, out));
  } finally {
    discard();
  }
}
