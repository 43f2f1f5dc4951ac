// The kinds of value in tillgate.yaml. YAML's numbers arrive as the text that was written, so no price meets a float.
import { z } from "zod";

export { Flag } from "@tillgate/operations";

const COUNT = /^[1-9]\d{0,8}$/;
const NO_COUNT = "must be a whole number above zero";

/** A number comes from `createGateway`. */
export const Count = z
  .union([z.string(), z.number()], { error: NO_COUNT })
  .refine((value) => COUNT.test(String(value)), NO_COUNT)
  .meta({ anyOf: [{ type: "string", pattern: COUNT.source }] })
  .transform(Number);

const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };

export const Duration = z
  .string()
  .regex(/^[1-9]\d{0,4}[smhd]$/, "must be a duration such as 30m, 6h or 7d")
  .transform((text) => Number.parseInt(text, 10) * (UNIT_MS[text.slice(-1)] ?? 0));

export const WebUrl = z.url({ protocol: /^https?$/, normalize: true, error: "must be an http or https URL" });

export const Headers = z.record(
  z.string().regex(/^[\w-]+$/),
  z.string().regex(/^[ -~]*$/, "must be printable ASCII on one line"),
);
