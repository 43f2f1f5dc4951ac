// What the gateway needs to know of a UCP release.
import type { JsonObject } from "../json.ts";

export interface Release {
  version: string;
  /** The profile member that lists public keys. */
  keyList: "keys" | "signing_keys";
  /** The specification's page for each capability of this release that the gateway implements. */
  pages: Readonly<Record<string, string>>;
  serviceSchemas: { rest: string; mcp: string };
  /** Rewrites a request payload, not yet validated, into the newest release's shape. */
  lift(resource: string, payload: JsonObject): JsonObject;
  /** Rewrites an answer from the newest release's shape, leaving its argument unchanged. */
  lower(resource: string, answer: JsonObject): JsonObject;
}
