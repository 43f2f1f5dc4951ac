// Past saturation, refuses REST's catalog calls straight from Node's server. Through hono, the adapter and the pipeline,
// refusing a flood would take most of the time that there is to serve it.
import type { IncomingMessage, ServerResponse } from "node:http";
import { faultReply } from "@tillgate/adapter-kit";
import { PATHS, type Service } from "@tillgate/operations";
import { hasSignedAnswer } from "@tillgate/protocol";
import { requestIdOf } from "./incoming.ts";

/** The server reads a body that nobody wants, so a longer one must go the way that meters it. */
const LONGEST_BODY = 4096;

/** True if it has answered the request. */
export type Shedder = (request: IncomingMessage, response: ServerResponse) => boolean;

export function shedderFor(service: Pick<Service, "contracts" | "shed">): Shedder {
  const operations = new Map(
    service.contracts
      .filter((contract) => contract.access === "catalog" && !hasSignedAnswer(contract))
      .flatMap(({ name, route }) => (route ? [[`${route.method} ${PATHS.rest}${route.path}`, name]] : [])),
  );
  return ({ method, url, headers }, response) => {
    const operation = operations.get(`${method} ${url}`);
    if (operation === undefined || !(Number(headers["content-length"]) <= LONGEST_BODY)) return false;
    const requestId = requestIdOf(headers["request-id"]?.toString());
    const fault = service.shed({ requestId, operation, transport: "rest" });
    if (!fault) return false;
    const { status, body, headers: own } = faultReply(fault);
    const text = String(body);
    const length = Buffer.byteLength(text);
    response.writeHead(status, {
      "content-length": length,
      "request-id": requestId,
      "x-content-type-options": "nosniff",
      ...own,
    });
    response.end(text);
    return true;
  };
}
