// The buyer's API, which lies below the page's own address.
import type { Refusal } from "../boot.ts";
import { leadOnIfBought } from "../lead-on.ts";
import { language, say } from "../words.ts";

export class ApiError extends Error {
  /** Undefined if no answer came. */
  readonly status: number | undefined;

  constructor(message: string, status?: number) {
    super(message);
    this.status = status;
  }
}

/** Whether the call may or may not have been carried out. */
export const isUnanswered = (error: unknown): boolean => error instanceof ApiError && (error.status ?? 500) >= 500;

const RETRY_PAUSES_MS = [1000, 3000];

export const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** For a call that is safe to repeat. It throws the last error if no try is answered. */
export async function untilAnswered(call: () => Promise<unknown>): Promise<unknown> {
  for (const pause of RETRY_PAUSES_MS) {
    try {
      return await call();
    } catch (error) {
      if (!isUnanswered(error)) throw error;
      await sleep(pause);
    }
  }
  return call();
}

const TIMEOUT_MS = 45_000;

export interface ApiCall {
  method?: "PUT" | "POST";
  body?: object;
  headers?: Record<string, string>;
}

export async function callApi<Answer>(endpoint: string, { method, body, headers }: ApiCall = {}): Promise<Answer> {
  // The host's release travels with each call. Its token does not.
  const versions = [...new URLSearchParams(location.search)].filter(([name]) => /^e[cp]_version$/.test(name));
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(`${location.pathname}/${endpoint}?${new URLSearchParams(versions)}`, {
      method,
      headers: { "content-type": "application/json", "accept-language": language, ...headers },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    answer = await response.json();
  } catch {
    throw new ApiError(say("page.fault.offline"));
  }
  if (response.ok) return answer as Answer;
  leadOnIfBought(answer);
  // A proxy's own answer has nothing for the buyer.
  throw new ApiError((answer as Partial<Refusal>).for_buyer ?? say("page.fault.other"), response.status);
}
