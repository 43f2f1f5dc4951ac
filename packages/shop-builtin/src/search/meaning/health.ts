// Whether the endpoint is worth asking. After a failure only the background asks it, so no search waits for a dead one.
import { type Logger, type NoticeSettings, raiseStandingFlag, resolveFlag, type Store } from "@tillgate/operations";
import { type Embed, EndpointError } from "./endpoint.ts";
import type { Vector } from "./vectors.ts";

export const FLAG = "embeddings_failed";
const FIRST_PAUSE_MS = 5000;
const LONGEST_PAUSE_MS = 5 * 60_000;
/** Of an endpoint that is only down or busy. */
const FAILURES_BEFORE_FLAG = 5;
/** A local server may first have to load its model. */
const PROBE_TIMEOUT_MS = 60_000;
const NONSENSE = "qzx vkj wpf";

export interface Surroundings {
  store: Store;
  notices?: NoticeSettings;
  now(): number;
  log: Logger;
}

export const warningOf = ({ message }: EndpointError): string =>
  `Search goes by words alone, because shop.search.embeddings ${message}.`;

export class Health {
  /** The length of the endpoint's vectors. Undefined until it has answered, and again after a failure. */
  dimensions: number | undefined;
  /** Of the probe's text, which means nothing. */
  nonsense: Vector | undefined;
  readonly #embed: Embed;
  readonly #around: Surroundings;
  #failures = 0;
  #pausedUntil = 0;
  /** An earlier run may have left it. */
  #mayBeFlagged = true;

  constructor(embed: Embed, around: Surroundings) {
    this.#embed = embed;
    this.#around = around;
  }

  get isPaused(): boolean {
    return this.#around.now() < this.#pausedUntil;
  }

  async probe(): Promise<number> {
    [this.nonsense] = await this.#embed([NONSENSE], PROBE_TIMEOUT_MS);
    this.dimensions = this.nonsense?.values.length ?? 0;
    return this.dimensions;
  }

  /** A call for real work. Unlike a probe's, its success shows that the trouble is over. */
  embed: Embed = async (texts, timeoutMs) => {
    const expected = this.dimensions;
    const vectors = await this.#embed(texts, timeoutMs);
    if (vectors[0]?.values.length !== expected) throw new EndpointError("has changed the length of its vectors");
    this.#failures = 0;
    return vectors;
  };

  /** Calls that fail together count once. */
  fail(error: EndpointError): void {
    if (this.isPaused) return;
    const pauseMs = Math.min(FIRST_PAUSE_MS * 2 ** this.#failures++, LONGEST_PAUSE_MS);
    this.#pausedUntil = this.#around.now() + pauseMs;
    this.dimensions = undefined;
    this.#around.log.warn({ pause_ms: pauseMs }, warningOf(error));
  }

  async flagIfLasting(error: EndpointError): Promise<void> {
    if (!error.isRefusal && this.#failures < FAILURES_BEFORE_FLAG) return;
    this.#mayBeFlagged = true;
    await raiseStandingFlag(this.#around, FLAG, { type: FLAG, content: warningOf(error) });
  }

  async clearFlag(): Promise<void> {
    if (this.#mayBeFlagged) await resolveFlag(this.#around, FLAG);
    this.#mayBeFlagged = false;
  }
}
