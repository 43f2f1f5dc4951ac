// An HTTP request, as the core, a processor and a module's route are given it. Its body has been read already.

export interface HttpRequest {
  method: string;
  /** As the sender addressed it, whatever a proxy has made of it since. */
  url: URL;
  headers: Headers;
  /** Empty when the request has none. */
  body: Uint8Array;
}

export interface Exchange extends HttpRequest {
  /** The path on this server, which lacks any prefix that the public `url` has. */
  path: string;
  /** The client's IP address. */
  address: string;
  requestId: string;
  /** Aborts when the client goes away. */
  signal: AbortSignal;
}

/** A route that a module adds. A `Fault` that it throws is answered as over REST. */
export interface HttpRoute {
  /** A route for GET is also given HEAD requests. */
  method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  /** Below the public URL, with `{name}` for a parameter, which is one whole segment. */
  path: string;
  /** The parameters have been percent-decoded. */
  handle(request: Exchange, params: Record<string, string>): Response | Promise<Response>;
}
