// An email in plain text, from its paragraphs.
import { oneLine } from "@tillgate/protocol";
import type { Email } from "../ports/mailer.ts";

/** Its lines. One that is undefined or empty is left out. */
export type Paragraph = (string | undefined)[];

export function plainEmail(to: string, subject: string, paragraphs: Paragraph[]): Email {
  // A buyer's or a product's own line breaks could forge a part of the email.
  const text = paragraphs
    .map((lines) => lines.flatMap((line) => (line ? oneLine(line) : [])).join("\n"))
    .filter(Boolean)
    .join("\n\n");
  return { to, subject: oneLine(subject), text: `${text}\n` };
}
