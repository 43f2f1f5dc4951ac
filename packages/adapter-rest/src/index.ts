// The REST binding: a route for each contract, with the specification's status codes.

import {
  type Adapter,
  faultReply,
  jsonBody,
  jsonReply,
  publicDocument,
  type Reply,
  unlessHeld,
  withEtag,
} from "@tillgate/adapter-kit";
import { type Exchange, PATHS, type Service } from "@tillgate/operations";
import { Fault, mutates } from "@tillgate/protocol";
import { acceptsJson } from "./accept.ts";
import { openApiDocument } from "./openapi.ts";
import { matchRoute, type RoutedContract, routed } from "./routes.ts";

/** An answer depends on who asks, and must be checked with us before it is used again. */
const PRIVATE = { "cache-control": "private, no-cache", vary: "UCP-Agent" };

export function restAdapter(service: Service): Adapter {
  const contracts = routed(service.contracts);
  const serveOpenApi = publicDocument(openApiDocument(service));

  async function call(exchange: Exchange, contract: RoutedContract, id: string | undefined): Promise<Reply> {
    if (!acceptsJson(exchange.headers.get("accept")))
      throw new Fault("not_acceptable", "Answers are application/json only.");
    const { status, body } = await service.invoke({
      operation: contract.name,
      transport: "rest",
      exchange,
      id,
      payload: exchange.body.length > 0 ? jsonBody(exchange) : undefined,
      idempotencyKey: exchange.headers.get("idempotency-key") ?? undefined,
    });
    if (status === "error") return jsonReply(200, body, PRIVATE);
    if (contract.route.method === "GET") return unlessHeld(exchange, withEtag(jsonReply(200, body, PRIVATE)));
    if (contract.effect !== "create") return jsonReply(200, body, PRIVATE);
    const location = `${service.publicUrl}${PATHS.rest}${contract.route.path}/${encodeURIComponent(String(body.id))}`;
    return jsonReply(201, body, body.id === undefined ? PRIVATE : { ...PRIVATE, location });
  }

  return {
    paths: [`${PATHS.rest}/*`],
    refuse: faultReply,
    async handle(exchange) {
      const path = exchange.path.slice(PATHS.rest.length);
      if (path === "/openapi.json") return serveOpenApi(exchange);
      const { contract, id } = matchRoute(contracts, exchange.method, path);
      const reply = await call(exchange, contract, id).catch((error) => {
        if (error instanceof Fault) return faultReply(error);
        throw error;
      });
      return { ...reply, signed: mutates(contract) };
    },
  };
}
