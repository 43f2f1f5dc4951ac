// Sends a file to whoever follows its link, and bounds what they can spend.
import { Fault } from "@tillgate/protocol";
import { linked } from "../../kernel/background.ts";
import type { Meter } from "../../kernel/budgets/meter.ts";
import { networkOf } from "../../kernel/budgets/spenders.ts";
import { sameSecret } from "../../kernel/ids.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import type { OpenFile } from "../../ports/downloads.ts";
import type { Exchange } from "../../ports/http.ts";
import type { OrderFile, OrderRecord } from "../../ports/records/order.ts";
import { barOn, flagUnread, secretOfFile } from "../order/downloads.ts";
import { linkExpiry } from "./links.ts";

/** In each process. Free orders have their own places, so that strangers cannot keep out those who have paid. */
const MOST_OPEN = { ofOneAddress: 4, inAll: 64 };
const LONGEST_IDLE_MS = 60_000;
const LONGEST_MS = 6 * 3_600_000;

const BUSY = new Fault("rate_limited", "Too many files are being sent. Try again shortly.", { retryAfter: 30 });
const CUT_OFF = new Fault("unavailable", "The file cannot be sent now. Try again later.", { retryAfter: 60 });

/** The answer to HEAD has no `body`. */
export type SentFile = Omit<OpenFile, "body"> & { body?: ReadableStream<Uint8Array> };

/** Undefined if the link leads nowhere, or no longer. */
export type FileSender = (exchange: Exchange, orderId: string, secret: string) => Promise<SentFile | undefined>;

/** Reads on only as the reader does. A failure breaks the connection off, so that nobody takes a part for the whole. */
function streamOf(
  { body }: OpenFile,
  open: AbortController,
  request: AbortSignal,
  onProgress: () => void,
): ReadableStream<Uint8Array> {
  const pieces = body[Symbol.asyncIterator]();
  return new ReadableStream<Uint8Array>(
    {
      // The server prints the reason. So it has no stack, and there is none for a reader who has left.
      start: (stream) => open.signal.addEventListener("abort", () => request.aborted || stream.error(CUT_OFF.message)),
      async pull(stream) {
        const piece = await pieces.next().catch(() => undefined);
        if (open.signal.aborted) return;
        onProgress();
        if (piece && !piece.done) return stream.enqueue(piece.value);
        if (piece) stream.close();
        open.abort();
      },
      cancel: () => open.abort(),
    },
    // A piece is read only for a reader who waits, so the queue is empty when the stream closes.
    { highWaterMark: 0 },
  );
}

async function openFile(runtime: Runtime, order: OrderRecord, file: OrderFile, signal: AbortSignal): Promise<OpenFile> {
  const { downloads } = runtime.shop;
  const itemId = order.quote.lines.find(({ id }) => id === file.lineId)?.itemId ?? "";
  try {
    if (!downloads) throw new Error("this shop has no files");
    // The merchant may have moved or corrected it since. An item that has left the catalog keeps the file that it had.
    const current = (await downloads.filesOf([itemId])).get(itemId) ?? [];
    const isOnlyOne = current.length === 1 && order.files?.filter(({ lineId }) => lineId === file.lineId).length === 1;
    return await downloads.open(current.find(({ name }) => isOnlyOne || name === file.name) ?? file, signal);
  } catch (error) {
    if (signal.aborted && signal.reason !== CUT_OFF) throw CUT_OFF;
    const cause = signal.aborted ? "its server sent nothing for a minute" : (error as Error).message;
    const content = `The buyer of order ${order.label} could not download "${file.name}": ${cause}. Their link works again once the file of the item "${itemId}" can be read.`;
    await flagUnread(runtime, order, itemId, content);
    throw CUT_OFF;
  }
}

export function fileSender(runtime: Runtime, meter: Meter, closing: AbortSignal): FileSender {
  const { store, budgets, now } = runtime;
  const readers = new Set<{ address: string; hasPaid: boolean }>();

  /** The reader has their place until the controller aborts. */
  function admit(address: string, hasPaid: boolean, request: AbortSignal): AbortController {
    const count = (isAlike: (other: { address: string; hasPaid: boolean }) => boolean): number =>
      [...readers].filter(isAlike).length;
    if (count((other) => other.address === address) >= MOST_OPEN.ofOneAddress) throw BUSY;
    if (count((other) => other.hasPaid === hasPaid) >= MOST_OPEN.inAll) throw BUSY;
    const open = linked(closing, request);
    if (open.signal.aborted) throw CUT_OFF;
    const reader = { address, hasPaid };
    readers.add(reader);
    open.signal.addEventListener("abort", () => readers.delete(reader));
    return open;
  }

  function cutOffAfter(ms: number, open: AbortController): NodeJS.Timeout {
    const timer = setTimeout(() => open.abort(CUT_OFF), ms);
    open.signal.addEventListener("abort", () => clearTimeout(timer));
    return timer;
  }

  return async (exchange, orderId, secret) => {
    // Before the secret is tried, so that guessing it is limited.
    await meter.countCall(exchange);
    const order = await store.get("orders", orderId);
    const file = order?.files?.find((each) => sameSecret(secret, secretOfFile(order, each)));
    if (!order || !file || barOn(order, file.lineId) || now() >= linkExpiry(runtime, order)) return undefined;
    // Mail filters look at links, and must not use them up.
    if (exchange.method === "HEAD") return { fileName: file.name };

    const address = networkOf(exchange.address);
    const open = admit(address, order.quote.total > 0, exchange.signal);
    const idle = cutOffAfter(LONGEST_IDLE_MS, open);
    cutOffAfter(LONGEST_MS, open);
    try {
      await budgets.downloads_per_hour.spend([address]);
      await budgets.downloads_per_link.spend([secret]);
      const opened = await openFile(runtime, order, file, open.signal).catch(async (error) => {
        // Trying again and again must not use the link up before the merchant has mended the file.
        await budgets.downloads_per_link.giveBack([secret], 1);
        throw error;
      });
      if (open.signal.aborted) throw CUT_OFF;
      return { ...opened, body: streamOf(opened, open, exchange.signal, () => idle.refresh()) };
    } catch (error) {
      open.abort();
      throw error;
    }
  };
}
