// Policies on the wire, which exist from 2026-08-25, and the warnings that disclose them.
import { z } from "zod";
import { REVERSE_DOMAIN_NAME } from "../claims.ts";
import type { Message } from "./messages.ts";

export const RETURN_POLICY = "dev.ucp.shopping.policy.return";
export const WARRANTY_POLICY = "dev.ucp.shopping.policy.warranty";

export const ReverseDomainName = z.string().regex(REVERSE_DOMAIN_NAME);

export const Policy = z.object({
  type: ReverseDomainName,
  description: z
    .object({ plain: z.string().optional(), markdown: z.string().optional(), html: z.string().optional() })
    .refine((formats) => Object.keys(formats).length > 0, "needs a text"),
  /** JSONPaths into the answer. Without them, it is for all of the answer. */
  applies_to: z.array(z.string()).optional(),
  url: z.url().optional(),
});
export type Policy = z.infer<typeof Policy>;

/** What a catalog's answer, a cart, a checkout and an order may all have. */
export type PolicyMembers = { policies?: Policy[]; messages?: Message[] };
