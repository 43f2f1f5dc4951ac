// The wire types of open questions, which exist from 2026-08-25.
import { z } from "zod";
import { LIMITS } from "../limits.ts";
import { Context, Description, Id, Link, Signals, Text } from "./common.ts";
import { Message } from "./messages.ts";

export const AskRequest = z.object({
  query: Text.regex(/\S/, "must not be blank"),
  conversation: z.object({ id: Id }).optional().describe("From the previous answer, for a follow-up."),
  // A page's URL may stand for a resource, so these are longer than other ids.
  ids: z
    .array(z.string().min(1).max(LIMITS.urlLength))
    .max(LIMITS.lookupIds)
    .optional()
    .describe("The products that it is about."),
  context: Context.optional(),
  signals: Signals.optional(),
});
export type AskRequest = z.infer<typeof AskRequest>;

export const AskAnswer = z.object({
  answer: Description,
  conversation: z
    .object({ id: z.string(), expires_at: z.string().optional() })
    .optional()
    .describe("Send it with a follow-up question."),
  links: z
    .array(Link.extend({ id: z.string().optional().describe("The resource's id, if other operations take it.") }))
    .optional()
    .describe("The answer's sources, and what it mentions."),
  messages: z
    .array(Message.extend({ presentation: z.string().optional().describe("A disclosure must be shown to the buyer.") }))
    .optional(),
});
export type AskAnswer = z.infer<typeof AskAnswer>;
