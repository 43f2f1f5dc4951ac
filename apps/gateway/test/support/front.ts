// A gateway behind a proxy on loopback, which a test can make lose or rewrite exchanges.
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { connect, generateKey, platformProfiles } from "@tillgate/client";
import { onTestFinished } from "vitest";
import { startPlatform } from "./platform.ts";
import { startShop } from "./shop.ts";

const TRANSPORT_AT = { v1: "rest", mcp: "mcp", a2a: "a2a" };

function operationOf({ transport, method, path, json }) {
  if (transport === "mcp") return json?.params?.name;
  if (transport === "a2a") return json?.params?.message?.parts[0].data.action;
  if (!path.includes("/checkout-sessions")) return undefined;
  if (method === "POST") return path.endsWith("/complete") ? "complete_checkout" : "create_checkout";
  return method === "GET" ? "get_checkout" : "update_checkout";
}

/** `front.rule(request, forward)` gives the answer. With none, the connection is cut. */
export async function startFrontedShop(settings = {}, options = {}) {
  const front = { requests: [], rule: (_request, forward) => forward() };
  const server = createServer(async (incoming, outgoing) => {
    const { method, url: path } = incoming;
    const { "content-length": _length, ...headers } = incoming.headers;
    const body = await buffer(incoming);
    const json = /json/.test(headers["content-type"]) ? JSON.parse(body) : undefined;
    const request = { method, path, headers, body, json, transport: TRANSPORT_AT[/^\/ucp\/(\w+)/.exec(path)?.[1]] };
    request.operation = operationOf(request);
    front.requests.push(request);
    const answer = await front.rule(request, async (changes = {}) => {
      const sent = { ...request, ...changes };
      const response = await fetch(shop.url + path, {
        method,
        headers: { ...sent.headers, connection: "close" },
        body: sent.body.length > 0 ? sent.body : undefined,
      });
      const { "content-length": _, "transfer-encoding": __, ...kept } = Object.fromEntries(response.headers);
      return { status: response.status, headers: kept, body: await response.text() };
    });
    if (answer) outgoing.writeHead(answer.status, answer.headers).end(answer.body);
    else outgoing.destroy();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const shop = await startShop(settings, { ...options, publicUrl: `http://127.0.0.1:${server.address().port}` });
  /** The operations that reached the proxy, as "transport operation". */
  front.calls = () =>
    front.requests.flatMap(({ transport, operation }) => (operation ? [`${transport} ${operation}`] : []));
  return { shop, front };
}

/** The answer with its JSON changed by `change`, and no longer signed. */
export function rewritten({ status, headers, body }, change) {
  const json = JSON.parse(body);
  const { signature: _, "signature-input": __, ...unsigned } = headers;
  return { status, headers: unsigned, body: JSON.stringify(change(json) ?? json) };
}

/** A platform that publishes the client's own profiles, and receives webhooks at `hook`. */
export async function startClientPlatform(settings = {}) {
  const platform = await startPlatform();
  const key = await generateKey();
  const hook = platform.host((response) => response.end());
  const profiles = platformProfiles({ url: `${platform.origin}/profile`, keys: [key], webhookUrl: hook, ...settings });
  for (const profile of profiles)
    profile.url = platform.host((response) => response.end(JSON.stringify(profile.document)));
  profiles[0].document.ucp.supported_versions = Object.fromEntries(
    profiles.slice(1).map(({ release, url }) => [release, url]),
  );

  async function clientOf(shop, options = {}) {
    const client = await connect(shop.publicUrl, { profile: profiles, key, ...options });
    onTestFinished(() => client.close());
    return client;
  }
  return { ...platform, key, hook, profiles, clientOf };
}
