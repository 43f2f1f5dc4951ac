// Downloads a file from a URL that the operator has configured. Its own host is trusted, on a private network too.
// Any other host that it redirects to was chosen by someone else, and is held to the guarded client's rules.
import { STATUS_CODES } from "node:http";
import { unescape as percentDecoded } from "node:querystring";
import { Agent, fetch } from "undici";
import { ForbiddenUrl, GuardedClient, ResponseTooLarge, readAtMost } from "./guarded-client.ts";

/** Its message is a clause, and holds no part of any URL. */
export class DownloadError extends Error {}

/** The headers that ask for a file only if it has changed. */
export type Conditions = Record<string, string>;

export interface DownloadOptions {
  /** Lets a redirect lead to loopback, and to `http:`. */
  local: boolean;
  /** After decompression. */
  maxBytes: number;
  /** For the answer to begin, and between two pieces of it. */
  silenceMs: number;
  timeoutMs: number;
  conditions?: Conditions;
  signal?: AbortSignal;
}

export interface Download {
  /** Absent if the conditions say that it has not changed. */
  body?: Buffer;
  /** For the next download. */
  conditions: Conditions;
}

const MOST_REDIRECTS = 5;
const REDIRECTS = [301, 302, 303, 307, 308];

function conditionsFrom(headers: Headers): Conditions {
  const [etag, modified] = [headers.get("etag"), headers.get("last-modified") ?? ""];
  // A file that was sent in the second in which it changed may change again under the same time and tag.
  if (Date.parse(headers.get("date") ?? "") <= Date.parse(modified)) return {};
  if (etag) return { "if-none-match": etag };
  return modified ? { "if-modified-since": modified } : {};
}

function basicAuthorization({ username, password }: URL): Record<string, string> {
  if (!username && !password) return {};
  return { authorization: `Basic ${Buffer.from(percentDecoded(`${username}:${password}`)).toString("base64")}` };
}

type Send = (url: URL, headers: Record<string, string>) => Promise<Response>;

async function followRedirects(configured: URL, send: Send): Promise<Response> {
  let url = new URL(configured);
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    Object.assign(url, { username: "", password: "" });
    const response = await send(url, url.origin === configured.origin ? basicAuthorization(configured) : {});
    const location = response.headers.get("location");
    if (!REDIRECTS.includes(response.status) || location === null) return response;
    await response.body?.cancel();
    const wasSecure = url.protocol === "https:";
    url = new URL(location, url);
    if (!(wasSecure ? /^https:$/ : /^https?:$/).test(url.protocol)) throw new ForbiddenUrl("must use https");
  }
  throw new DownloadError(`it redirects more than ${MOST_REDIRECTS} times`);
}

const refusalOf = (status: number): DownloadError =>
  new DownloadError(`the server answered ${status} ${STATUS_CODES[status] ?? ""}`.trim());

/** Only codes are passed on, since an error's own text may quote the URL. */
function explained(error: unknown, hasBegun: boolean, maxBytes: number): DownloadError {
  const cause = (error as Error).cause ?? error;
  if (cause instanceof DownloadError) return cause;
  if (cause instanceof ForbiddenUrl) return new DownloadError(`it redirects to a URL that ${cause.message}`);
  if (cause instanceof ResponseTooLarge) return new DownloadError(`it is larger than ${maxBytes / 2 ** 20} MB`);
  if (hasBegun) return new DownloadError("the answer broke off before its end");
  const { code } = cause as NodeJS.ErrnoException;
  return new DownloadError(`the server cannot be reached${code ? ` (${code})` : ""}`);
}

export interface OpenDownload {
  headers: Headers;
  body: AsyncIterable<Uint8Array>;
}

/**
 * For a file that is passed on as it comes, until `signal` aborts. A product file names it, so even its own host is held
 * to the guarded client's rules. Throws a `DownloadError`.
 */
export async function openDownload(url: URL, local: boolean, signal: AbortSignal): Promise<OpenDownload> {
  signal.throwIfAborted();
  const guarded = new GuardedClient({ local });
  signal.addEventListener("abort", () => guarded.close());
  // Uncompressed, so that its length is that of what is passed on.
  const send: Send = (next, own) =>
    guarded.fetch(next, { headers: { ...own, "accept-encoding": "identity", "user-agent": "Tillgate" }, signal });
  const { status, headers, body } = await followRedirects(url, send).catch((error: Error) => {
    const cause = error.cause ?? error;
    throw cause instanceof ForbiddenUrl ? new DownloadError(`its URL ${cause.message}`) : explained(error, false, 0);
  });
  if (status !== 200 || !body) throw refusalOf(status);
  return { headers, body };
}

/** Gives all of the file or throws a `DownloadError`. */
export async function download(configured: URL, options: DownloadOptions): Promise<Download> {
  options.signal?.throwIfAborted();
  const { local, maxBytes, silenceMs, timeoutMs, conditions = {} } = options;
  const [dispatcher, guarded, ending] = [new Agent(), new GuardedClient({ local }), new AbortController()];
  const { signal } = ending;
  const giveUpAfter = (ms: number, problem: string): NodeJS.Timeout =>
    setTimeout(() => ending.abort(new DownloadError(`${problem} ${ms / 1000} s`)), ms);
  const silence = giveUpAfter(silenceMs, "the server sent nothing for");
  const deadline = giveUpAfter(timeoutMs, "the answer had not ended after");
  options.signal?.addEventListener("abort", () => ending.abort(), { signal });

  const send: Send = async (url, own) => {
    // Left to itself, fetch adds "no-cache" to a conditional request, which some servers then answer in full.
    const init = { headers: { ...conditions, ...own, "cache-control": "max-age=0", "user-agent": "Tillgate" }, signal };
    if (url.hostname !== configured.hostname) return guarded.fetch(url, init);
    return (await fetch(url, { ...init, redirect: "manual", dispatcher })) as unknown as Response;
  };
  async function* piecesOf({ body }: Response): AsyncGenerator<Uint8Array> {
    for await (const piece of body ?? []) {
      silence.refresh();
      yield piece;
    }
  }

  let response: Response | undefined;
  try {
    response = await followRedirects(configured, send);
    const { status, headers } = response;
    if (status === 304 && Object.keys(conditions).length > 0) return { conditions };
    if (status !== 200) throw refusalOf(status);
    silence.refresh();
    return { body: await readAtMost(piecesOf(response), maxBytes), conditions: conditionsFrom(headers) };
  } catch (error) {
    throw explained(signal.aborted ? signal.reason : error, response !== undefined, maxBytes);
  } finally {
    clearTimeout(silence);
    clearTimeout(deadline);
    ending.abort();
    await Promise.all([dispatcher.destroy(), guarded.close()]);
  }
}
