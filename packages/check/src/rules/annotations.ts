// What 2026-08-25 lets an answer add: policies with their disclosures, request constraints, and the order of its maps.
import { constraintsIn, policiesAt } from "@tillgate/client";
import {
  CHECKOUT,
  isObject,
  type JsonObject,
  jsonPath,
  Policy,
  type PolicyMembers,
  RequestConstraints,
} from "@tillgate/protocol";
import { z } from "zod";
import type { Channel } from "../channel.ts";
import { type Check, must, shaped, should, sinceAugust } from "../verdict.ts";

/** Enough to find a fault, whatever a business sends. */
const MOST_NODES = 20;

async function bodiesOf(channel: Channel): Promise<JsonObject[]> {
  await channel.working();
  return channel.answers.map(({ body }) => body).filter(isObject);
}

const applies = (channel: Channel): boolean => sinceAugust(channel.business.release) && channel.offers(CHECKOUT);

const Warnings = z.array(z.looseObject({})).catch([]);

function nodesOf(body: JsonObject): string[] {
  const listed = ["line_items", "products"].flatMap((name) => {
    const list = body[name];
    return Array.isArray(list) ? list.slice(0, MOST_NODES).map((_, index) => `$.${name}[${index}]`) : [];
  });
  return ["$", ...(body.product ? ["$.product"] : []), ...listed];
}

export function checkMapOrder(ucp: unknown): void {
  if (!isObject(ucp) || ucp.map_order === undefined) return;
  const orders = shaped(z.record(z.string(), z.array(z.string())), ucp.map_order, "ucp.map_order");
  for (const [name, keys] of Object.entries(orders)) {
    const map = ucp[name];
    must(isObject(map), `ucp.map_order names ${name}, which is no map in ucp.`);
    const stray = keys.find((key) => !Object.hasOwn(map, key));
    must(stray === undefined, `ucp.map_order lists ${stray}, which ucp.${name} does not have.`);
    must(new Set(keys).size === keys.length, `ucp.map_order lists a key of ${name} twice.`);
  }
}

export const MAP_ORDER_FIX = "In ucp.map_order, name only maps of that ucp, and only their keys, each once.";

/** They judge the answers that the other rules have drawn. */
export const ANNOTATION_CHECKS: Check<Channel>[] = [
  {
    id: "policies.targets",
    fix: "Give each policy a type and a description, and let only one of a type govern each product or line.",
    applies,
    async run(channel) {
      for (const body of (await bodiesOf(channel)).filter(({ policies }) => policies)) {
        const policies = shaped(z.array(Policy), body.policies, "policies");
        const general = policies.filter(({ applies_to }) => !applies_to).map(({ type }) => type);
        must(new Set(general).size === general.length, "Two policies of one type are for the whole answer.");
        for (const path of nodesOf(body)) {
          const unclear = policiesAt(body as PolicyMembers, path).find(({ policy }) => !policy);
          should(
            !unclear,
            `It cannot be told which ${unclear?.type} governs ${path}: two tie, or a target is unusable.`,
          );
        }
      }
    },
  },
  {
    id: "policies.disclosures",
    fix: "Give a policy's disclosure the policy's type as its code, and the path of an item that the policy governs.",
    advisory: true,
    applies,
    async run(channel) {
      for (const body of await bodiesOf(channel)) {
        const types = z
          .array(Policy)
          .catch([])
          .parse(body.policies)
          .map(({ type }) => type);
        for (const { code, path = "$", presentation } of Warnings.parse(body.messages)) {
          if (!types.includes(String(code))) continue;
          should(presentation === "disclosure", `The warning ${code} names a policy, and is no disclosure.`);
          if (!nodesOf(body).includes(String(path))) continue;
          const isGoverned = policiesAt(body as PolicyMembers, String(path)).some(({ type }) => type === code);
          should(isGoverned, `No ${code} policy covers ${path}, where it is disclosed.`);
        }
      }
    },
  },
  {
    id: "constraints.grammar",
    fix: "Write ucp.request_constraints with path, required, properties and anyOf alone, and values with enum or const.",
    applies,
    async run(channel) {
      for (const { value, place } of (await bodiesOf(channel)).flatMap((body) => constraintsIn(body)))
        shaped(RequestConstraints, value, jsonPath([...place, "ucp", "request_constraints"]));
    },
  },
  {
    id: "negotiation.order",
    fix: MAP_ORDER_FIX,
    applies,
    async run(channel) {
      for (const { ucp } of await bodiesOf(channel)) checkMapOrder(ucp);
    },
  },
];
