// A platform on loopback: it publishes profiles, and notes every request that it receives.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { AP2_MANDATE, NEWEST, ORDER, releaseOf } from "@tillgate/protocol";
import { generateKey, signingKey } from "@tillgate/signing";
import { onTestFinished } from "vitest";

/** Without AP2, under which no checkout completes without a mandate. */
export const ALL_CAPABILITIES = Object.keys(NEWEST.pages).filter((name) => name !== AP2_MANDATE);

export async function startPlatform() {
  const routes = new Map();
  const requests = [];
  const server = createServer(async (request, response) => {
    const received = {
      path: request.url,
      method: request.method,
      headers: request.headers,
      body: await buffer(request),
    };
    requests.push(received);
    const route = routes.get(request.url) ?? ((response) => response.writeHead(404).end());
    route(response, received);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  const origin = `http://127.0.0.1:${server.address().port}`;

  /** Answers a new path with `respond`, and returns its URL. */
  function host(respond) {
    const path = `/${randomUUID()}`;
    routes.set(path, respond);
    return origin + path;
  }

  /** Publishes an identity. Changes to its `profile` are served at once. */
  async function agent({
    version = NEWEST.version,
    capabilities = ALL_CAPABILITIES,
    key = undefined,
    webhook_url = undefined,
  } = {}) {
    const signer = key ?? signingKey(await generateKey());
    const entries = capabilities.map((entry) =>
      typeof entry === "string" ? [entry, [{ version, config: entry === ORDER ? { webhook_url } : undefined }]] : entry,
    );
    const keyList = version > NEWEST.version ? "keys" : releaseOf(version).keyList;
    const profile = { ucp: { version, capabilities: Object.fromEntries(entries) }, [keyList]: [signer.publicJwk] };
    return { url: host((response) => response.end(JSON.stringify(profile))), version, key: signer, profile };
  }

  const requestsTo = (url) => requests.filter(({ path }) => origin + path === url);
  return { origin, host, agent, requestsTo };
}
