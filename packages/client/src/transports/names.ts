// The transports that the client speaks, the preferred one first.

export const TRANSPORTS = ["rest", "mcp", "a2a"] as const;
export type TransportName = (typeof TRANSPORTS)[number];
