// The OpenAPI document, derived from the contracts.
import { PATHS, type Service } from "@tillgate/operations";
import {
  answerSchema,
  FaultAnswer,
  type JsonObject,
  needsId,
  releasesOf,
  takesKey,
  toJsonSchema,
} from "@tillgate/protocol";
import { type RoutedContract, routed } from "./routes.ts";

const json = (schema: JsonObject): JsonObject => ({ "application/json": { schema } });

function header(name: string, description: string, required = false): JsonObject {
  return { name, in: "header", description, required, schema: { type: "string" } };
}

function parametersOf(contract: RoutedContract, guests: boolean): JsonObject[] {
  return [
    needsId(contract) && { name: "id", in: "path", required: true, schema: { type: "string" } },
    header("UCP-Agent", 'The platform\'s profile, as profile="https://...".', !guests),
    takesKey(contract) && header("Idempotency-Key", "Makes a retry safe for 48 hours.", contract.effect === "finalize"),
    contract.route.method === "GET" && header("If-None-Match", "The ETag of an earlier answer."),
    contract.route.method === "PUT" && header("If-Match", "The ETag of a GET. If that is stale, nothing changes."),
    header("Accept-Language", "The language of what a buyer reads, unless context.language names one."),
    header("Signature-Input", "RFC 9421."),
    header("Signature", "RFC 9421."),
    contract.input && header("Content-Digest", "RFC 9530, sha-256. Needed with a signature."),
  ].filter((parameter) => typeof parameter === "object");
}

function operationOf(contract: RoutedContract, guests: boolean): JsonObject {
  const answer = json({ $ref: `#/components/schemas/${contract.name}_answer` });
  const fault = json({ $ref: "#/components/schemas/fault" });
  return {
    operationId: contract.name,
    summary: contract.title,
    description: contract.description,
    tags: [contract.capability],
    parameters: parametersOf(contract, guests),
    requestBody: contract.input && { required: true, content: json(toJsonSchema(contract.input)) },
    responses: {
      200: { description: "The resource, or a business outcome. Check ucp.status and messages.", content: answer },
      ...(contract.effect === "create" && { 201: { description: "Created.", content: answer } }),
      ...(contract.route.method === "GET" && { 304: { description: "Unchanged since the ETag that was sent." } }),
      ...(contract.route.method === "PUT" && { 412: { description: "If-Match is stale.", content: fault } }),
      default: { description: "A protocol fault.", content: fault },
    },
  };
}

export function openApiDocument({ business, publicUrl, contracts, offers, guests }: Service): JsonObject {
  const paths: Record<string, JsonObject> = {};
  const schemas: JsonObject = { fault: toJsonSchema(FaultAnswer) };
  for (const contract of routed(contracts.filter(offers))) {
    const { method, path } = contract.route;
    paths[path] = { ...paths[path], [method.toLowerCase()]: operationOf(contract, guests) };
    schemas[`${contract.name}_answer`] = answerSchema(contract);
  }
  return {
    openapi: "3.1.0",
    info: { title: `${business.name}: Universal Commerce Protocol`, version: releasesOf(business).served[0].version },
    servers: [{ url: publicUrl + PATHS.rest }],
    paths,
    components: { schemas },
  };
}
