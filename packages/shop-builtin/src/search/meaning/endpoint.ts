// One call to the embeddings endpoint.
import { linked } from "@tillgate/operations";
import { z } from "zod";
import type { EmbeddingsSettings } from "./settings.ts";
import { quantized, type Vector } from "./vectors.ts";

/** Its message is a clause in our own words, since the endpoint's may quote the key or a buyer's query. */
export class EndpointError extends Error {
  readonly status: number | undefined;

  constructor(message: string, status?: number) {
    super(message);
    this.status = status;
  }

  /** Other texts might be taken. To one that is too long, llama.cpp answers 500. */
  get mayBeTheText(): boolean {
    return [400, 413, 422, 500].includes(this.status ?? 0);
  }

  /** It is not merely down or busy. */
  get isRefusal(): boolean {
    return this.status !== undefined && this.status < 500 && ![408, 429].includes(this.status);
  }
}

/** Gives a vector for each text, all of one length, or throws an `EndpointError`. */
export type Embed = (texts: string[], timeoutMs: number) => Promise<Vector[]>;

const ADVICE: Record<number, string> = {
  400: "Check name and dimensions",
  401: "Check api_key",
  403: "Check api_key",
  404: "Check url and name",
  429: "Check your quota there",
};

/** The library takes the vectors in the order of the answer, where the API says that `index` decides. */
const Places = z.object({ data: z.array(z.object({ index: z.number().nullish() })) });

const notEmbeddings = (): EndpointError => new EndpointError("does not answer with a vector for each text", 200);

function explained(error: unknown): EndpointError {
  if (error instanceof EndpointError) return error;
  const { statusCode: status, cause } = error as { statusCode?: number; cause?: NodeJS.ErrnoException };
  if (status === undefined) return new EndpointError(`cannot be reached${cause?.code ? ` (${cause.code})` : ""}`);
  if (status < 300) return notEmbeddings();
  return new EndpointError(`answers ${status}${ADVICE[status] ? `. ${ADVICE[status]}` : ""}`, status);
}

/** By bytes, which bound the tokens in any script better than characters do. */
export function cutTo(bytes: number, text: string): string {
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(bytes)).read);
}

export function embedder({ url, name, api_key, dimensions }: EmbeddingsSettings, closing: AbortSignal): Embed {
  return async (texts, timeoutMs) => {
    // Not at the top, so that a shop without embeddings never loads it.
    const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
    const model = createOpenAICompatible({ name: "model", baseURL: url, apiKey: api_key }).embeddingModel(name);
    const call = linked(closing);
    const timer = setTimeout(() => call.abort(), timeoutMs);
    try {
      const { embeddings, response } = await model.doEmbed({
        values: texts,
        abortSignal: call.signal,
        providerOptions: { model: { dimensions } },
      });
      const length = embeddings[0]?.length;
      if (!length || embeddings.length !== texts.length || embeddings.some((each) => each.length !== length))
        throw notEmbeddings();
      if (dimensions !== undefined && length !== dimensions)
        throw new EndpointError(`answers with ${length} dimensions, and not ${dimensions}. Remove dimensions`, 200);
      const { data } = Places.parse(response?.body);
      return embeddings
        .map((floats, place) => ({ floats, index: data[place]?.index ?? 0 }))
        .sort((a, b) => a.index - b.index)
        .map(({ floats }) => quantized(floats));
    } catch (error) {
      throw call.signal.aborted ? new EndpointError(`gives no answer within ${timeoutMs / 1000} s`) : explained(error);
    } finally {
      clearTimeout(timer);
      call.abort();
    }
  };
}
