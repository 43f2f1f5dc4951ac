// The REST binding: a route for each contract, with the specification's status codes.

import {
  type Adapter,
  acceptsJson,
  all,
  decodePathSegment,
  faultReply,
  jsonBody,
  jsonReply,
  noRoute,
  on,
  publicDocument,
  READ,
  type Reply,
  type Route,
  router,
  unlessHeld,
  withEtag,
} from "@tillgate/adapter-kit";
import { type Answer, type Exchange, PATHS, type Service } from "@tillgate/operations";
import { Fault, hasSignedAnswer } from "@tillgate/protocol";
import { etagOfAnswer, meetsIfMatch } from "./conditions.ts";
import { openApiDocument } from "./openapi.ts";
import { type RoutedContract, routed } from "./routes.ts";
import { httpStatusOf } from "./status.ts";

/** An answer depends on who asks, and must be checked with us before it is used again. */
const PRIVATE = { "cache-control": "private, no-cache", vary: "UCP-Agent, Accept-Language" };

export function restAdapter(service: Service): Adapter {
  async function invoke(exchange: Exchange, contract: RoutedContract, id: string | undefined): Promise<Answer> {
    const invocation = {
      operation: contract.name,
      transport: "rest" as const,
      exchange,
      id,
      payload: exchange.body.length > 0 ? jsonBody(exchange) : undefined,
      idempotencyKey: exchange.headers.get("idempotency-key") ?? undefined,
    };
    const ifMatch = contract.route.method === "PUT" ? exchange.headers.get("if-match") : null;
    if (ifMatch === null) return service.invoke(invocation);

    let current: Answer | undefined;
    const precondition = (answer: Answer | undefined): boolean => {
      current = answer;
      return meetsIfMatch(ifMatch, answer);
    };
    return service.invoke({ ...invocation, precondition }).catch((error) => {
      // A 404 goes ahead of a precondition (RFC 9110 section 13.2.1).
      if (current && httpStatusOf(contract, current) === 404) return current;
      throw error;
    });
  }

  async function call(exchange: Exchange, contract: RoutedContract, id: string | undefined): Promise<Reply> {
    if (!acceptsJson(exchange)) throw new Fault("not_acceptable", "Answers are application/json only.");
    const answer = await invoke(exchange, contract, id);
    const { body } = answer;
    const status = httpStatusOf(contract, answer);
    if (answer.status === "error") return jsonReply(status, body, PRIVATE);
    if (contract.route.method === "GET") {
      return unlessHeld(
        exchange,
        withEtag(jsonReply(status, body, PRIVATE), answer.unsignedBody && etagOfAnswer(answer)),
      );
    }
    if (contract.effect !== "create" || body.id === undefined) return jsonReply(status, body, PRIVATE);
    const location = `${service.publicUrl}${PATHS.rest}${contract.route.path}/${encodeURIComponent(String(body.id))}`;
    return jsonReply(status, body, { location, ...PRIVATE });
  }

  function routeOf(contract: RoutedContract): Route {
    const { method, path } = contract.route;
    const segments = path.split("/").map((segment) => (segment === "{id}" ? ":id" : segment));
    return on(method === "GET" ? READ : method, PATHS.rest + segments.join("/"), async (exchange, { id }) => {
      const reply = await call(exchange, contract, id && decodePathSegment(id)).catch((error) => {
        if (error instanceof Fault) return faultReply(error);
        throw error;
      });
      // A HEAD is answered without the body that a signature would cover.
      return { signed: hasSignedAnswer(contract) && exchange.method !== "HEAD", ...reply };
    });
  }

  const api = router(
    [
      on(READ, `${PATHS.rest}/openapi.json`, publicDocument(openApiDocument(service))),
      ...routed(service.contracts).map(routeOf),
    ],
    () => noRoute("There is no such route. They are listed in openapi.json."),
  );
  return { routes: [all(`${PATHS.rest}/*`, api)], refuse: faultReply };
}
