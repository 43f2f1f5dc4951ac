// Bounds what readers of feeds and exports can spend. The meter and the pacer stop counting when a reply begins, and a
// file's work comes after that.
import { setTimeout as sleep } from "node:timers/promises";
import { type Exchange, linked, type Service } from "@tillgate/operations";
import { Fault } from "@tillgate/protocol";

export interface Reader {
  /** A registered platform's profile URL, or else the address. */
  name: string;
  isRegistered: boolean;
}

const MOST_OPEN = { ofOneReader: 4, ofStrangers: 32 };
const LONGEST_UNREAD_MS = 30_000;
const LONGEST_MS = 60 * 60_000;

/** Does one piece of work at a time, and then rests for as long. So all who share it get half of one thing at most. */
class Turns {
  #free: Promise<unknown> = Promise.resolve();

  take<Result>(work: () => Promise<Result>): Promise<Result> {
    let startedAt = 0;
    const result = this.#free.then(() => {
      startedAt = performance.now();
      return work();
    });
    const rest = (): Promise<void> => sleep(performance.now() - startedAt);
    this.#free = result.then(rest, rest);
    return result;
  }
}

export class Downloads {
  readonly #service: Pick<Service, "closing" | "log">;
  readonly #what: string;
  readonly #busy: Fault;
  readonly #cutOff: Fault;
  readonly #readers = new Set<Reader>();
  /** Apart, so that no stranger slows a registered platform down. */
  readonly #turns = { registered: new Turns(), strangers: new Turns() };

  constructor(service: Pick<Service, "closing" | "log">, what: "feed" | "export") {
    this.#service = service;
    this.#what = what === "feed" ? "a feed" : "an export";
    this.#busy = new Fault("rate_limited", `Too many ${what}s are being read. Try again shortly.`, { retryAfter: 30 });
    this.#cutOff = new Fault("unavailable", `The ${what} was cut off.`, { retryAfter: 30 });
  }

  /**
   * Reads on only as the reader does. It rejects if the first chunk fails, while a status can still say so. After that
   * the stream fails, which breaks the connection off, so that no reader takes a part for the whole.
   */
  async open(
    reader: Reader,
    chunks: AsyncIterator<string, void>,
    { signal, requestId }: Pick<Exchange, "signal" | "requestId">,
  ): Promise<ReadableStream<Uint8Array>> {
    const open = this.#admit(reader, signal);
    const turns = reader.isRegistered ? this.#turns.registered : this.#turns.strangers;
    const step = async (): Promise<IteratorResult<string, void>> => {
      if (open.signal.aborted) throw this.#cutOff;
      return chunks.next();
    };
    const next = async (): Promise<string | undefined> => {
      for (;;) {
        const { done, value } = await turns.take(step);
        if (done) return undefined;
        if (value !== "") return value;
      }
    };

    let unread: NodeJS.Timeout | undefined;
    const hand = (stream: ReadableStreamDefaultController<Uint8Array>, chunk: string | undefined): void => {
      if (open.signal.aborted) return;
      if (chunk === undefined) {
        stream.close();
        open.abort();
      } else {
        unread = setTimeout(() => open.abort(), LONGEST_UNREAD_MS);
        stream.enqueue(Buffer.from(chunk));
      }
    };
    const fail = (err: unknown): never => {
      if (!open.signal.aborted)
        this.#service.log.warn({ request_id: requestId, err }, `${this.#what} could not be finished`);
      open.abort();
      throw err;
    };

    const first = await next().catch(fail);
    if (open.signal.aborted) throw this.#cutOff;
    return new ReadableStream<Uint8Array>(
      {
        start: (stream) => {
          open.signal.addEventListener("abort", () => {
            clearTimeout(unread);
            // The server prints the reason, and a stack would fill the log.
            stream.error(this.#cutOff.message);
          });
          hand(stream, first);
        },
        async pull(stream) {
          clearTimeout(unread);
          hand(stream, await next().catch(fail));
        },
        cancel: () => open.abort(),
      },
      // A chunk is made only for a read that waits, so the queue is empty when the stream closes.
      { highWaterMark: 0 },
    );
  }

  /** The reader has its place until the controller aborts. */
  #admit(reader: Reader, request: AbortSignal): AbortController {
    const others = [...this.#readers].filter(({ isRegistered }) => isRegistered === reader.isRegistered);
    if (others.filter(({ name }) => name === reader.name).length >= MOST_OPEN.ofOneReader) throw this.#busy;
    if (!reader.isRegistered && others.length >= MOST_OPEN.ofStrangers) throw this.#busy;
    const open = linked(this.#service.closing, request);
    if (open.signal.aborted) throw this.#cutOff;
    const place = { ...reader };
    const deadline = setTimeout(() => open.abort(), LONGEST_MS);
    this.#readers.add(place);
    open.signal.addEventListener("abort", () => {
      clearTimeout(deadline);
      this.#readers.delete(place);
    });
    return open;
  }
}
