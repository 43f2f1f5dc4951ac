// For the merchant: what the assistant has been doing, and what it would offer a caller.
import { PROOFS } from "@tillgate/operations";
import { z } from "zod";
import { tool } from "../tool.ts";
import type { Toolkit } from "./toolkit.ts";

// They show what others have asked, and tools that a lesser role does not get.
const debug = {
  category: "debug",
  access: "merchant",
  staffRole: "manage",
  icon: "🔎",
  annotations: { readOnlyHint: true },
} as const;

const Recent = z.object({ limit: z.int().min(1).max(100).default(20) });

const SomeCaller = z.object({
  proof: z.enum(PROOFS),
  platform: z.url({ normalize: true }).optional().describe("The URL of its profile. A guest has none."),
});

export const debugTools: Toolkit = ({ diagnostics }) => [
  tool({
    ...debug,
    name: "recent_tool_calls",
    displayName: "Recent tool calls",
    description:
      "Lists this gateway process's latest tool calls, the newest first. Their text comes from buyers and models.",
    annotations: { readOnlyHint: true, untrustedContentHint: true },
    parameters: Recent,
    execute: ({ limit }) => diagnostics.recentCalls.slice(-limit).reverse(),
  }),
  tool({
    ...debug,
    name: "preview_caller",
    displayName: "Preview a caller",
    description:
      "Says which tools, knowledge bases and skills a caller would be offered, and whether they get a model.",
    parameters: SomeCaller,
    execute: ({ proof, platform }) => diagnostics.offeringFor({ clearance: proof, platform }),
  }),
];
