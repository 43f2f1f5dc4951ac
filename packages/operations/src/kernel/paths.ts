// Where the gateway serves each transport, below its public URL.
import type { Release } from "@tillgate/protocol";

export const PATHS = {
  profile: "/.well-known/ucp",
  handlers: "/ucp/handlers",
  actions: "/ucp/actions",
  agentCard: "/.well-known/agent-card.json",
  /** Where A2A had it before 0.3. */
  formerAgentCard: "/.well-known/agent.json",
  rest: "/ucp/v1",
  mcp: "/ucp/mcp",
  a2a: "/ucp/a2a",
  token: "/oauth/token",
  permalink: "/buy",
} as const;

/** Of a release's own profile, which the root profile links. */
export function profilePath(release: Release): string {
  return `${PATHS.profile}/${release.version}`;
}
