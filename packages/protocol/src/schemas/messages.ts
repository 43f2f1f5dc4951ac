// Business outcomes: the messages an answer carries, and the answer that carries nothing else.
import { z } from "zod";

const Severity = z.enum(["recoverable", "requires_buyer_input", "requires_buyer_review", "unrecoverable"]);
export type Severity = z.infer<typeof Severity>;

export const Message = z.object({
  type: z.enum(["error", "warning", "info"]),
  code: z.string(),
  content: z.string(),
  path: z.string().optional().describe("JSONPath of the member this is about."),
  severity: Severity.optional().describe(
    "On errors. Fix a recoverable one with an update; requires_* needs the buyer.",
  ),
});

/** How a warning is to be shown. Not in the schema above, which every tool's definition repeats. */
type Presentation = {
  /** A `disclosure` is shown beside what its `path` names, and cannot be hidden. */
  presentation?: string;
  image_url?: string;
  url?: string;
};

export type Message = z.infer<typeof Message> & Presentation;

export function errorMessage(
  code: string,
  content: string,
  path?: string,
  severity: Severity = "recoverable",
): Message {
  return { type: "error", code, ...(path && { path }), content, severity };
}

export function warningMessage(code: string, content: string, path?: string): Message {
  return { type: "warning", code, ...(path && { path }), content };
}

export const needsBuyer = ({ severity }: Message): boolean => severity?.startsWith("requires_") ?? false;

/** The `ucp` member of every answer. */
export const Envelope = z.object({
  version: z.string().describe("The UCP release of this answer."),
  status: z.enum(["success", "error"]).optional(),
  capabilities: z.record(z.string(), z.array(z.object({ version: z.string() }))),
  payment_handlers: z
    .record(z.string(), z.array(z.object({ id: z.string(), version: z.string() })))
    .optional()
    .describe("How to pay. An instrument's handler_id is one of these ids."),
});
export type Envelope = z.infer<typeof Envelope>;

export const ErrorAnswer = z
  .object({ ucp: Envelope.extend({ status: z.literal("error") }), messages: z.array(Message) })
  .describe("There is no resource to return; the messages say why.");

export const FaultAnswer = z.object({
  code: z.string(),
  content: z.string(),
  path: z.string().optional(),
  retry_after: z.int().optional(),
  messages: z.array(Message).optional(),
});
