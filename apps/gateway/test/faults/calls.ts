// Calls to a gateway. They use `node:http` and keep their connections, since `fetch` would take the gateways' CPU.
import { Agent, request } from "node:http";
import { signMessage } from "@tillgate/signing";

const connections = new Agent({ keepAlive: true, timeout: 4000 });

/** With an `agent`, it is signed. */
export async function call(gateway, method, path, json = undefined, { agent = undefined, headers: own = {} } = {}) {
  const body = Buffer.from(JSON.stringify(json) ?? "");
  const headers = new Map(Object.entries({ ...(json && { "content-type": "application/json" }), ...own }));
  if (agent) {
    headers.set("ucp-agent", `profile="${agent.url}"`);
    await signMessage({ method, url: new URL(gateway.publicUrl + path), headers, body }, agent.key, Date.now());
  }
  const { status, chunks } = await new Promise((resolve, reject) => {
    const options = { method, headers: Object.fromEntries(headers), agent: connections };
    const sent = request(gateway.url + path, options, (response) => {
      const chunks = [];
      response.on("data", (chunk) => chunks.push(chunk)).on("error", reject);
      response.on("end", () => resolve({ status: response.statusCode, chunks }));
    });
    sent.on("error", reject).end(body);
  });
  return { status, json: JSON.parse(Buffer.concat(chunks)) };
}

const ROUTES = {
  create_checkout: () => ["POST", ""],
  get_checkout: (id) => ["GET", `/${id}`],
  update_checkout: (id) => ["PUT", `/${id}`],
  complete_checkout: (id) => ["POST", `/${id}/complete`],
  cancel_checkout: (id) => ["POST", `/${id}/cancel`],
};

const rpc = (method, params) => ({ jsonrpc: "2.0", id: 1, method, params });

/** Each gives the checkout that the gateway answered with, or else its answer as `error`. */
export const TRANSPORTS = [
  async function rest(gateway, { agent, headers }, { name, id, key, checkout }) {
    const [method, path] = ROUTES[name](id);
    const options = { agent, headers: { ...headers, "idempotency-key": key } };
    const { status, json } = await call(gateway, method, `/ucp/v1/checkout-sessions${path}`, checkout, options);
    return status < 300 ? json : { error: json };
  },
  async function mcp(gateway, { agent, headers }, { name, id, key, checkout }) {
    const meta = { "ucp-agent": { profile: agent.url }, "idempotency-key": key };
    const options = { agent, headers: { ...headers, accept: "application/json" } };
    const request = rpc("tools/call", { name, arguments: { meta, id, checkout } });
    const { json } = await call(gateway, "POST", "/ucp/mcp", request, options);
    return json.result?.structuredContent ?? { error: json };
  },
  async function a2a(gateway, { agent, headers }, { name, id, key, checkout }) {
    const message = { messageId: key, role: "ROLE_USER", parts: [{ data: { action: name, id, checkout } }] };
    const options = { agent, headers: { ...headers, "a2a-version": "1.0" } };
    const { json } = await call(gateway, "POST", "/ucp/a2a", rpc("SendMessage", { message }), options);
    return json.result?.message?.parts[0].data["a2a.ucp.checkout"] ?? { error: json };
  },
];
