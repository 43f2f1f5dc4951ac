// What the merchant can see of the assistant's work.
import type { Asker } from "./access.ts";

export interface Offering {
  model: boolean;
  tools: { name: string; display_name?: string; icon?: string; tags?: readonly string[]; description: string }[];
  knowledge: string[];
  skills: string[];
}

export interface RecentCall extends Asker {
  at: string;
  tool: string;
  arguments: string;
  error?: string;
  ms: number;
}

export interface Diagnostics {
  /** The oldest first. */
  readonly recentCalls: readonly RecentCall[];
  offeringFor(asker: Asker): Promise<Offering>;
}
