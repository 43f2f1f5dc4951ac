// An answer as the checks read it, on any transport.
import { Checkout, type Contract, isObject, type JsonObject, withoutNulls } from "@tillgate/protocol";
import { z } from "zod";
import { type Binding, messageIn, objectOr, objectsIn } from "./bindings.ts";
import { must, needs, shaped } from "./verdict.ts";
import type { Received } from "./wire.ts";

export interface Answer {
  operation: string;
  http: Received;
  /** The UCP payload, unless the call was refused. */
  body: JsonObject | undefined;
  /** An HTTP error, a JSON-RPC error or a tool's error. */
  refused: boolean;
  rpcCode: unknown;
  /** The UCP error codes in it, wherever the transport puts them. */
  codes: string[];
  /** For a finding, such as `HTTP 400 invalid_request ("...")`. */
  summary: string;
}

export function readAnswer(http: Received, contract: Contract, binding: Binding, isRpc: boolean): Answer {
  const message = messageIn(http);
  const error = isRpc && isObject(message.error) ? message.error : undefined;
  const result = isRpc ? objectOr(message.result) : message;
  const payload = objectOr(binding.unwrap(contract, result));
  // What stands in front of a JSON-RPC server may refuse in the shape of REST.
  const details = [
    payload,
    message,
    objectOr(error?.data),
    ...objectsIn(error?.data).map(({ metadata }) => objectOr(metadata)),
  ];
  const problems = details
    .flatMap((detail) => [detail, ...objectsIn(detail.messages).filter(({ type }) => type === "error")])
    .concat(objectsIn(objectOr(error?.data).errors))
    .filter(({ code }) => typeof code === "string");
  const codes = [...new Set(problems.map(({ code }) => String(code)))];

  const refused = http.status >= 300 || error !== undefined || result.isError === true;
  const body = refused || Object.keys(payload).length === 0 ? undefined : payload;
  const said = problems[0]?.content ?? error?.message ?? (body ? undefined : http.text);
  const summary = [
    `HTTP ${http.status}`,
    typeof error?.code === "number" && `JSON-RPC ${error.code}`,
    ...codes.slice(0, 3),
    !refused && !body && "without a UCP payload",
    typeof said === "string" && said && `("${said}")`,
  ];
  const operation = contract.name;
  return { operation, http, body, refused, rpcCode: error?.code, codes, summary: summary.filter(Boolean).join(" ") };
}

/** A business is free to serve only the platforms that it knows. */
export function admitted({ status }: Received): void {
  needs(
    status !== 401 && status !== 403,
    `The business answers this caller with HTTP ${status}. Give --profile, with --key, --api-key or --client-id, of a platform it admits.`,
  );
}

/** The payload of a call that the business had to process. */
export function bodyOf({ operation, http, body, summary }: Answer): JsonObject {
  admitted(http);
  must(body, `${operation} answered ${summary}.`);
  return body;
}

export function resourceId({ body }: Answer): string | undefined {
  return typeof body?.id === "string" ? body.id : undefined;
}

const Group = z.object({
  id: z.string(),
  options: z.array(z.object({ id: z.string() })).optional(),
  selected_option_id: z.string().nullish(),
});

const Method = z.object({
  id: z.string(),
  type: z.string(),
  line_item_ids: z.array(z.string()),
  destinations: z.array(z.object({ id: z.string() })).optional(),
  selected_destination_id: z.string().nullish(),
  groups: z.array(Group).optional(),
});

const Said = z.object({ code: z.string().optional(), path: z.string().optional(), content: z.string() });

const Message = z.discriminatedUnion("type", [
  Said.extend({ type: z.literal("error"), code: z.string(), severity: z.string() }),
  Said.extend({ type: z.literal("warning"), code: z.string() }),
  Said.extend({ type: z.literal("info") }),
]);

/** What every release's schema requires. Our own Checkout asks more of these members than they do. */
export const AnyCheckout = Checkout.extend({
  ucp: z.looseObject({ payment_handlers: z.record(z.string(), z.array(z.object({ id: z.string() }))) }),
  buyer: z.looseObject({}).optional(),
  context: z.looseObject({}).optional(),
  payment: z.looseObject({}).optional(),
  /** Read by the rules for discounts alone, so that a fault in it stops no others. */
  discounts: z.unknown().optional(),
  loyalty: z.unknown().optional(),
  messages: z.array(Message).optional(),
  fulfillment: z.object({ methods: z.array(Method).optional() }).optional(),
});
export type AnyCheckout = z.infer<typeof AnyCheckout>;

/** Nulls are reported once, by checkout.shape, and do not stop the other checks. */
export function checkoutIn(answer: Answer): AnyCheckout {
  const body = bodyOf(answer);
  must(resourceId(answer), `${answer.operation} answered no checkout, but ${answer.summary}.`);
  return shaped(AnyCheckout, withoutNulls(body), `The answer to ${answer.operation}`);
}
