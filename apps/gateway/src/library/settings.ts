// Checks the options of `createGateway` by the schema of tillgate.yaml.
import { resolve } from "node:path";
import type { PaymentProcessor, Shop, Store } from "@tillgate/operations";
import { z } from "zod";
import { withOneWayToPay } from "../config/handoff.ts";
import { checkSettings, type GatewayConfig } from "../config/load.ts";
import { BuiltinPayment } from "../config/processors.ts";
import { configSchema, paymentList, Secret } from "../config/schema.ts";
import { timing } from "../config/shop.ts";
import { keyName } from "../config/yaml-file.ts";
import { SetupError } from "../setup-error.ts";

const hasMethod = (value: unknown, name: string): boolean => typeof Object(value)[name] === "function";

/** Passes the object on as it is, so that its methods keep their `this`. */
function port<Port>(name: string, methods: readonly (keyof Port & string)[]): z.ZodType<Port> {
  const fits = (value: unknown): boolean => methods.every((method) => hasMethod(value, method));
  return z.custom<Port>(fits, `must be a ${name}, with the methods ${methods.join(", ")}`);
}

const OwnPayment = z.object({
  type: z.literal("own"),
  processor: port<PaymentProcessor>("PaymentProcessor", ["authorize", "lookup", "capture", "void", "refund"]).refine(
    ({ handlers }) => Array.isArray(handlers),
    "must list its handlers",
  ),
});

const Payment = z.preprocess(
  (entry) => (hasMethod(entry, "authorize") ? { type: "own", processor: entry } : entry),
  z.discriminatedUnion("type", [...BuiltinPayment.options, OwnPayment]),
);

const place = (path: readonly PropertyKey[]): string => `createGateway: ${keyName(path)}`;

export function configOf(values: object): GatewayConfig & { poll: number } {
  const schema = configSchema(
    port<Shop>("Shop", ["quote", "reserve", "release", "placeOrder", "markPaid", "cancelOrder"]),
  )
    .omit({ extensions: true })
    .extend({
      payments: paymentList(Payment).default([]),
      poll: timing.poll,
      publicUrl: z.string(),
      store: port<Store>("Store", ["get", "commit", "due", "list", "mentioning", "purge", "tally", "watch"]),
      adminToken: Secret.optional(),
    });
  return withOneWayToPay<GatewayConfig & { poll: number }>({
    ...checkSettings(schema, { values, place }),
    shop: undefined,
    resolve: (path) => resolve(path),
    error: (path, problem) => new SetupError(`${place(path)}: ${problem}`),
  });
}
