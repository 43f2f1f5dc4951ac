// Reads a product file on another thread, since a large one takes seconds and the gateway is selling meanwhile.
import { once } from "node:events";
import { setImmediate as nextTurn } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import {
  type Product,
  ProductFileError,
  type ProductFileOptions,
  type RecognisedProductFile,
} from "@tillgate/product-files";

/** The products come as pieces of JSON, which can be parsed between calls. Cloned objects would all arrive at once. */
export type Outcome =
  { pieces: string[]; rest: Omit<RecognisedProductFile, "products"> } | Pick<ProductFileError, "place" | "problem">;

export async function readInThread(
  bytes: Buffer,
  options: ProductFileOptions,
  signal: AbortSignal,
): Promise<RecognisedProductFile> {
  // The program's own flags, such as its loaders, are not for this thread.
  const thread = new Worker(new URL("./reader-thread.js", import.meta.url), {
    workerData: { bytes, options },
    execArgv: [],
  });
  const [outcome] = (await once(thread, "message", { signal }).finally(() => thread.terminate())) as [Outcome];
  if ("problem" in outcome) throw new ProductFileError(outcome.place, outcome.problem);
  const products: Product[] = [];
  for (const piece of outcome.pieces) products.push(...JSON.parse(await nextTurn(piece, { signal })));
  return { ...outcome.rest, products };
}
