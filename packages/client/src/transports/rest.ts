// The REST binding.
import { jsonIn } from "../http.ts";
import type { Wire } from "../wire.ts";
import type { Transport } from "./transport.ts";

export function restTransport(wire: Wire, endpoint: string): Transport {
  return {
    async send({ operation: { name, route, resource }, id, payload, ...options }) {
      if (!route) throw new TypeError(`${name} has no REST route.`);
      const repeatsId =
        id !== undefined && route.method === "PUT" && wire.context.release.repeatsId?.includes(resource);
      const body = payload && JSON.stringify(repeatsId ? { ...payload, id } : payload);
      const path = route.path.replace("{id}", encodeURIComponent(id ?? ""));
      const request = {
        method: route.method,
        url: new URL(endpoint.replace(/\/$/, "") + path),
        headers: new Headers({ accept: "application/json", ...(body && { "content-type": "application/json" }) }),
        body: Buffer.from(body ?? ""),
      };
      return jsonIn(await wire.send(request, { ...options, namesResource: id !== undefined }));
    },
  };
}
