// What every transport has in common: a request is identified and signed, and its answer verified and read for failures.
import { randomUUID } from "node:crypto";
import { Fault, type Release } from "@tillgate/protocol";
import {
  compact,
  type HttpMessage,
  type HttpRequest,
  type HttpResponse,
  isSigned,
  type SigningKey,
  signDetached,
  signMessage,
  UNENCODED,
  verifyMessage,
} from "@tillgate/signing";
import { serializeDictionary } from "structured-headers";
import type { BusinessKeys } from "./business-keys.ts";
import { UcpError } from "./error.ts";
import type { Http } from "./http.ts";
import { failureIn, tellsOutcome } from "./refusals.ts";
import type { Tokens } from "./tokens.ts";

export interface WireContext {
  http: Http;
  release: Release;
  profileUrl: string | undefined;
  key: SigningKey | undefined;
  apiKey: string | undefined;
  tokens: Tokens | undefined;
  businessKeys: BusinessKeys;
}

export interface WireOptions {
  idempotencyKey?: string;
  customerToken?: string;
  signal?: AbortSignal;
  mustBeSigned?: boolean;
  namesResource?: boolean;
}

export async function verifyFrom(keys: BusinessKeys, message: HttpMessage, mayOmit?: string[]): Promise<void> {
  try {
    await verifyMessage(message, { resolveKey: (kid) => keys.find(kid), now: Date.now(), mayOmit });
  } catch (cause) {
    if (!(cause instanceof Fault)) throw cause;
    throw new UcpError("untrusted", cause.code, cause.message, { uncertain: "status" in message, cause });
  }
}

export class Wire {
  readonly context: WireContext;

  constructor(context: WireContext) {
    this.context = context;
  }

  /** Resolves only to an answer that is a success on its transport, or a business outcome. */
  async send(request: HttpRequest, options: WireOptions): Promise<HttpResponse> {
    const { businessKeys, release } = this.context;
    const tokens = options.customerToken === undefined ? this.context.tokens : undefined;
    const token = options.customerToken ?? (await tokens?.get());
    let response = await this.#sendAs(token, request, options);
    if (response.status === 401 && tokens) response = await this.#sendAs(await tokens.get(token), request, options);

    const isOutcome = release.failsByHttpStatus && tellsOutcome(response);
    const failure = isOutcome ? undefined : failureIn(response, options.namesResource);
    if (isSigned(response.headers) || (options.mustBeSigned && !failure && !isOutcome))
      await verifyFrom(businessKeys, response);
    if (failure) throw failure;
    return response;
  }

  /** The same, in the form that the MCP and A2A SDKs take. They pass on what it throws. */
  async fetch(url: string | URL | Request, init: RequestInit | undefined, options: WireOptions): Promise<Response> {
    const request = {
      method: init?.method ?? "GET",
      url: new URL(url instanceof Request ? url.url : url),
      headers: new Headers(init?.headers),
      body: Buffer.from((init?.body as string | undefined) ?? ""),
    };
    const { body, ...head } = await this.send(request, options);
    return new Response(body.length > 0 ? Buffer.from(body) : null, head);
  }

  async #sendAs(token: string | undefined, unsigned: HttpRequest, options: WireOptions): Promise<HttpResponse> {
    const { http, release, profileUrl, key, apiKey } = this.context;
    const headers = new Headers(unsigned.headers);
    const request = { ...unsigned, headers };
    const own = {
      "request-id": randomUUID(),
      "ucp-agent": profileUrl && serializeDictionary({ profile: profileUrl }),
      "idempotency-key": options.idempotencyKey,
      "x-api-key": apiKey,
      authorization: token && `Bearer ${token}`,
    };
    for (const [name, value] of Object.entries(own)) if (value) headers.set(name, value);
    if (key && release.legacyWebhooks) {
      // That release's service definition requires this header on requests too.
      const body = new TextDecoder().decode(request.body);
      headers.set("request-signature", compact(await signDetached(body, key, UNENCODED)));
    }
    if (key) await signMessage(request, key, Date.now());
    return http.send(request, options);
  }
}
