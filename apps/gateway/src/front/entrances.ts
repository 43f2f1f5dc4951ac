// The addresses at which a program can begin.
import { PATHS } from "@tillgate/operations";
import { GOOGLE_FEED_PATH } from "../feeds/index.ts";

export interface Entrance {
  name: string;
  path: string;
  /** For a model. */
  note: string;
}

export const LLMS_PATH = "/llms.txt";

export const PROTOCOL_ENTRANCES: readonly Entrance[] = [
  { name: "UCP profile", path: PATHS.profile, note: "Start here: releases, capabilities, payment handlers and keys" },
  { name: "MCP", path: PATHS.mcp, note: "Streamable HTTP. Each tool's description says how it is used" },
  { name: "REST", path: `${PATHS.rest}/openapi.json`, note: "The same operations, in OpenAPI" },
  { name: "A2A", path: PATHS.agentCard, note: "The agent card" },
];

export const FEED_ENTRANCE: Entrance = {
  name: "Product feed",
  path: GOOGLE_FEED_PATH,
  note: "In Google Merchant Center's format, with the ids that a checkout takes",
};
