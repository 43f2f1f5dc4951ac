// The `shop.search.embeddings` block of tillgate.yaml.
import { Duration } from "@tillgate/operations";
import { z } from "zod";
import { Text } from "../../setting-values.ts";

export interface EmbeddingsSettings {
  url: string;
  name: string;
  api_key?: string;
  dimensions?: number;
  min_similarity: number;
  query_prefix?: string;
  document_prefix?: string;
  /** In milliseconds. */
  timeout: number;
  queries_per_minute: number;
}

const Count = z
  .string()
  .regex(/^[1-9]\d{0,8}$/, "must be a whole number above 0")
  .transform(Number);

const Similarity = z
  .string()
  .regex(/^0?\.\d+$/, "must be a number between 0 and 1, such as 0.35")
  .transform(Number);

const EndpointUrl = z
  .url({ protocol: /^https?$/, error: "must be an http or https URL", abort: true })
  .refine((url) => !/^[^/]*\/\/[^/]*@|[?#]/.test(url), "must have no password and no query. The key goes in api_key")
  .refine((url) => !/\/embeddings\/?$/.test(url), "must end before /embeddings");

export const EmbeddingsSetting: z.ZodType<EmbeddingsSettings> = z.strictObject({
  url: EndpointUrl.describe("An OpenAI-compatible endpoint, up to but without `/embeddings`."),
  name: Text.describe("The model's name at that endpoint."),
  api_key: z.string().trim().optional().describe("The endpoint's API key."),
  dimensions: Count.optional().describe("Asks for shorter vectors, of a model that can make them."),
  min_similarity: Similarity.prefault("0.35").describe(
    "The least cosine similarity at which a product is found. It depends on the model.",
  ),
  query_prefix: z.string().optional().describe("Goes before each query, such as `query: ` for E5."),
  document_prefix: z.string().optional().describe("Goes before each product's text, such as `passage: ` for E5."),
  timeout: Duration.prefault("2s").describe("How long a search waits for the endpoint."),
  queries_per_minute: Count.prefault("120").describe("Calls for new queries, by everyone together."),
});
