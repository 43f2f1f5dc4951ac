// Fetches a product file from its URL. A token may be anywhere in that, so messages show only its origin.
import { unescape as percentDecoded } from "node:querystring";
import { type Conditions, DownloadError, download, isLoopbackHost } from "@tillgate/outbound";
import { MAX_FILE_BYTES, ProductFileError } from "@tillgate/product-files";

const LIMITS = { maxBytes: MAX_FILE_BYTES, silenceMs: 60_000, timeoutMs: 300_000 };
/** Shorter parts of a path or a query are words such as "csv". */
const SHORTEST_TOKEN = 8;

export const urlName = (url: string): string => `${new URL(url).origin}/…`;

/** A server may repeat the URL in an error that it sends in the file's place, which the reader then quotes. */
export function withoutSecrets(text: string, url: string): string {
  const { password, username, pathname, search } = new URL(url);
  const tokens = `${username}/${pathname}${search}`.split(/[/?&=]/).filter(({ length }) => length >= SHORTEST_TOKEN);
  const secrets = [password, ...tokens].flatMap((secret) => (secret ? [secret, percentDecoded(secret)] : []));
  return secrets.reduce((rest, secret) => rest.replaceAll(secret, "…"), text);
}

/** By its content, since scripts that write CSV often leave its type at text/html. */
function isWebPage(bytes: Buffer): boolean {
  const head = bytes.toString("utf8", 0, 1024).trimStart();
  return head.startsWith("<") && /<(!doctype\s+html|html|head|body)[\s>]/i.test(head);
}

export interface Downloaded {
  body: Buffer;
  conditions: Conditions;
}

/** Undefined if `conditions` say that the file has not changed. */
export async function downloadFile(url: string): Promise<Downloaded>;
export async function downloadFile(
  url: string,
  conditions: Conditions | undefined,
  signal: AbortSignal,
): Promise<Downloaded | undefined>;
export async function downloadFile(
  url: string,
  conditions?: Conditions,
  signal?: AbortSignal,
): Promise<Downloaded | undefined> {
  const place = { file: urlName(url) };
  const target = new URL(url);
  const options = { ...LIMITS, local: isLoopbackHost(target.hostname), conditions, signal };
  const { body, conditions: next } = await download(target, options).catch((error: unknown) => {
    if (!(error instanceof DownloadError)) throw error;
    throw new ProductFileError(place, `${error.message}. Check the URL and its server.`);
  });
  if (body && isWebPage(body)) {
    const fix = "Use a link that gives the file itself, without signing in.";
    throw new ProductFileError(place, `the answer is a web page, such as a login page. ${fix}`);
  }
  return body && { body, conditions: next };
}
