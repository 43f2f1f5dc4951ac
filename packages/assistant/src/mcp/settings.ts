// What a merchant says of an MCP server to attach.
import type { Restriction, StaffRestriction } from "../access.ts";

/** It has a `url` for Streamable HTTP, or a `command` for stdio. */
export type McpSettings = Restriction &
  StaffRestriction & {
    name: string;
    url?: string;
    headers?: Record<string, string>;
    command?: string;
    args?: string[];
    env?: Record<string, string>;
    cwd?: string;
    /** Only these, by the server's own names. */
    tools?: string[];
    timeoutMs: number;
  };

/** Shorter values are switches such as `true`, and hiding them would garble a message. */
const MIN_SECRET_LENGTH = 8;

/** A server may quote a key that it refuses. */
export function withoutSecrets(text: string, { url, headers = {}, env = {}, args = [] }: McpSettings): string {
  const inUrl = url ? [url, ...new URL(url).searchParams.values()] : [];
  return [...inUrl, ...Object.values(headers), ...Object.values(env), ...args]
    .flatMap((value) => [value, ...value.split(/[\s=]/)])
    .filter((value) => value.length >= MIN_SECRET_LENGTH)
    .reduce((rest, secret) => rest.replaceAll(secret, "[hidden]"), text);
}
