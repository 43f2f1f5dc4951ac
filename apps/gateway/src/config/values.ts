// The kinds of value in tillgate.yaml. YAML's numbers arrive as the text that was written, so no price meets a float.
import { z } from "zod";

export { Duration, Flag } from "@tillgate/operations";

const COUNT = /^[1-9]\d{0,8}$/;
const NO_COUNT = "must be a whole number above zero";

/** A number comes from `createGateway`. */
export const Count = z
  .union([z.string(), z.number()], { error: NO_COUNT })
  .refine((value) => COUNT.test(String(value)), NO_COUNT)
  .meta({ anyOf: [{ type: "string", pattern: COUNT.source }] })
  .transform(Number);

export const WebUrl = z.url({ protocol: /^https?$/, normalize: true, error: "must be an http or https URL" });

export const Headers = z.record(
  z.string().regex(/^[\w-]+$/),
  z.string().regex(/^[ -~]*$/, "must be printable ASCII on one line"),
);
