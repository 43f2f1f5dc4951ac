// The `Mailer` port: over SMTP or, in local mode without a server, as files in the data folder.
import { mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { AddressRefused, type Email, isLoopbackHost, type Mailer } from "@tillgate/operations";
import { createTransport } from "nodemailer";

/** Together they stay within the outbox's lease on one attempt. */
const TIMEOUTS = { connectionTimeout: 5000, greetingTimeout: 5000, socketTimeout: 15_000 };

export interface Sender {
  name: string;
  address: string;
}

function messageOf(from: Sender, id: string, { to, subject, text }: Email) {
  // An address object is never parsed as a list. The fixed id lets a mailbox drop a message that is sent twice.
  return { from, to: { name: "", address: to }, subject, text, messageId: `<${id}@${from.address.split("@")[1]}>` };
}

/**
 * A reply to RCPT TO that blames the recipient, by its status code of RFC 3463 or as bad syntax. Servers also refuse a
 * sender or relaying at that step, and those are faults of the settings.
 */
const BLAMES_RECIPIENT = /^(\d{3}[ -][45]\.(1\.(1|2|3|6|10)|2\.[12])\b|501[ -](?!5\.))/;

function explain(error: Error & { command?: string; response?: string }): never {
  const { command, response = "" } = error;
  if (command !== "RCPT TO" || !BLAMES_RECIPIENT.test(response)) throw error;
  throw new AddressRefused(`The mail server refuses the address: ${response}`, response.startsWith("5"));
}

export function smtpMailer(from: Sender, smtpUrl: string): Mailer {
  const { protocol, hostname, port, username, password } = new URL(smtpUrl);
  const secure = protocol === "smtps:";
  const transport = createTransport({
    ...TIMEOUTS,
    host: hostname.replace(/^\[(.*)\]$/, "$1"),
    port: Number(port || (secure ? 465 : 587)),
    secure,
    // The email holds the buyer's address and the secret link to their order.
    ...(isLoopbackHost(hostname) ? { ignoreTLS: true } : { requireTLS: true }),
    ...(username && { auth: { user: decodeURIComponent(username), pass: decodeURIComponent(password) } }),
  });
  return {
    async send(id, email) {
      await transport.sendMail(messageOf(from, id, email)).catch(explain);
    },
  };
}

/** RFC 5322's limit, in bytes. */
const LONGEST_LINE = 998;

/** The file is read in an editor too, where a link must be as it is. nodemailer would encode the text. */
function unencoded(message: string, text: string): string {
  const lines = text.split(/\r\n?|\n/);
  if (lines.some((line) => Buffer.byteLength(line) > LONGEST_LINE)) return message;
  const headers = message.slice(0, message.indexOf("\r\n\r\n"));
  return [headers.replace(/^(Content-Transfer-Encoding:).*/m, "$1 8bit"), "", ...lines].join("\r\n");
}

export function folderMailer(from: Sender, folder: string): Mailer {
  const transport = createTransport({ streamTransport: true, buffer: true, newline: "windows" });
  return {
    async send(id, email) {
      const { message } = await transport.sendMail(messageOf(from, id, email));
      await mkdir(folder, { recursive: true });
      await writeFile(join(folder, `${id}.eml`), unencoded(String(message), email.text));
    },
    forget: (id) => rm(join(folder, `${id}.eml`), { force: true }),
  };
}
