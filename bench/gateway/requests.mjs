// A platform on loopback, and its signed calls as the bytes that go on the wire.
import { generateKeyPairSync, hash, randomUUID, sign } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";

const VERSION = "2026-08-25";
const CAPABILITIES = ["checkout", "fulfillment", "order", "catalog.search"];

const ADDRESS = {
  street_address: "12 Harbor Road",
  address_locality: "Monterey",
  address_region: "CA",
  postal_code: "93940",
  address_country: "US",
};
const CHECKOUT = {
  line_items: [{ item: { id: "item-1" }, quantity: 2 }],
  buyer: { email: "buyer@example.com", first_name: "Test", last_name: "Buyer" },
  fulfillment: { methods: [{ type: "shipping", destinations: [ADDRESS] }] },
};

export const completing = (handler_id, token) => ({
  payment: { instruments: [{ id: "card", handler_id, type: "card", credential: { type: "token", token } }] },
});

/** `expects` is in the right answer and in no other. */
export const CALLS = {
  create: {
    name: "create_checkout",
    path: "/checkout-sessions",
    checkout: CHECKOUT,
    expects: "ready_for_complete",
    mutates: true,
  },
  get: { name: "get_checkout", method: "GET", path: "/checkout-sessions/ID", expects: "ready_for_complete" },
  search: { name: "search_catalog", path: "/catalog/search", catalog: { query: "brass lamp" }, expects: "Brass lamp" },
  complete: {
    name: "complete_checkout",
    path: "/checkout-sessions/ID/complete",
    checkout: completing("sandbox", "success_token"),
    expects: "permalink_url",
    mutates: true,
  },
};

export function checking({ expects, mutates }) {
  return ({ status, head, body }) => {
    const isRight = status < 300 && body.includes(expects) && (!mutates || /^signature: /im.test(head));
    if (!isRight) throw new Error(`A wrong answer: ${head}${body}`);
  };
}

export const checkoutIdIn = ({ body }) => /chk_[\w-]+/.exec(body.toString())[0];

/** Each has a profile and a key of its own. */
export async function startPlatforms(count) {
  const keys = Array.from({ length: count }, () => generateKeyPairSync("ec", { namedCurve: "P-256" }));
  const capabilities = Object.fromEntries(
    CAPABILITIES.map((name) => [`dev.ucp.shopping.${name}`, [{ version: VERSION }]]),
  );
  const jwkOf = (index) => ({ ...keys[index].publicKey.export({ format: "jwk" }), kid: "key" });
  const server = createServer(({ url }, response) =>
    response.end(JSON.stringify({ ucp: { version: VERSION, capabilities }, keys: [jwkOf(Number(url.slice(1)))] })),
  );
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  return keys.map(({ privateKey }, index) => ({ profile: `${origin}/${index}`, privateKey, jwk: () => jwkOf(index) }));
}

function encode(transport, { name, method = "POST", path, checkout, catalog, mutates }, id, profile) {
  const key = randomUUID();
  if (transport === "rest") {
    return {
      method,
      path: `/ucp/v1${path.replace("ID", id)}`,
      json: checkout ?? catalog,
      headers: mutates && { "idempotency-key": key },
    };
  }
  const rpc = (method, params) => ({ jsonrpc: "2.0", id: 1, method, params });
  if (transport.startsWith("mcp")) {
    const [, version = "2025-11-25"] = transport.split(" ");
    const isStateless = version >= "2026-07-28";
    const meta = { "ucp-agent": { profile }, "idempotency-key": key };
    const envelope = {
      "io.modelcontextprotocol/protocolVersion": version,
      "io.modelcontextprotocol/clientInfo": { name: "bench", version: "1" },
      "io.modelcontextprotocol/clientCapabilities": {},
    };
    const headers = {
      accept: "application/json, text/event-stream",
      "mcp-protocol-version": version,
      ...(isStateless && { "mcp-method": "tools/call", "mcp-name": name }),
    };
    return {
      method: "POST",
      path: "/ucp/mcp",
      json: rpc("tools/call", {
        name,
        arguments: { meta, id, checkout, catalog },
        ...(isStateless && { _meta: envelope }),
      }),
      headers,
    };
  }
  const message = { messageId: key, role: "ROLE_USER", parts: [{ data: { action: name, id, checkout, catalog } }] };
  return { method: "POST", path: "/ucp/a2a", json: rpc("SendMessage", { message }), headers: { "a2a-version": "1.0" } };
}

export function signedRequest({ profile, privateKey }, port, transport, call, id = undefined) {
  const { method, path, json, headers: own } = encode(transport, call, id, profile);
  const body = JSON.stringify(json) ?? "";
  const headers = {
    "ucp-agent": `profile="${profile}"`,
    ...own,
    ...(body && {
      "content-digest": `sha-256=:${hash("sha256", body, "base64")}:`,
      "content-type": "application/json",
    }),
  };
  const host = `127.0.0.1:${port}`;
  const covered = Object.entries({ "@method": method, "@authority": host, "@path": path, ...headers }).filter(
    ([name]) => /^(@|ucp-|idempotency|content)/.test(name),
  );
  const input = `(${covered.map(([name]) => `"${name}"`).join(" ")});created=${Math.floor(Date.now() / 1000)};keyid="key"`;
  const base = `${covered.map(([name, value]) => `"${name}": ${value}\n`).join("")}"@signature-params": ${input}`;
  const signature = sign("sha256", Buffer.from(base), { key: privateKey, dsaEncoding: "ieee-p1363" }).toString(
    "base64",
  );
  const all = {
    host,
    ...headers,
    "content-length": Buffer.byteLength(body),
    "signature-input": `sig1=${input}`,
    signature: `sig1=:${signature}:`,
  };
  return Buffer.from(
    `${method} ${path} HTTP/1.1\r\n${Object.entries(all)
      .map(([name, value]) => `${name}: ${value}\r\n`)
      .join("")}\r\n${body}`,
  );
}
