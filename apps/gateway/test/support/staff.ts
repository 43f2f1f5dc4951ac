// A shop's staff, each with a token of their own.

/** Calls to the admin API and to the merchant's tools, with one token. */
export function holding(shop, token) {
  const admin = (path, body = undefined, headers = {}) =>
    shop.admin(path, body, { authorization: `Bearer ${token}`, ...headers });
  const rpc = async (method, params) => (await admin("/mcp", { jsonrpc: "2.0", id: 1, method, params })).json;
  return {
    token,
    admin,
    tools: async () => (await rpc("tools/list", {})).result.tools.map(({ name }) => name),
    async tool(name, args = {}) {
      const { content, isError } = (await rpc("tools/call", { name, arguments: args })).result;
      return { text: content[0].text, error: isError ? JSON.parse(content[0].text).error : undefined };
    },
  };
}

export async function hire(shop, role, name = `The ${role} desk`) {
  const { json } = await shop.admin("/staff", { name, role });
  return { ...json, ...holding(shop, json.token) };
}
