// Reads tillgate.yaml. Every problem is reported with its line.
import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { Currency } from "@tillgate/operations";
import { z } from "zod";
import { SetupError } from "../setup-error.ts";
import { withOneWayToPay } from "./handoff.ts";
import type { PaymentEntry } from "./processors.ts";
import { configSchema } from "./schema.ts";
import { shopSettings } from "./shop.ts";
import { type Environment, parseYaml, type YamlFile } from "./yaml-file.ts";

type Settings = z.output<ReturnType<typeof configSchema<ReturnType<typeof shopSettings>>>>;

export interface Config extends Settings {
  /** Resolves a path that the file names. */
  resolve(path: string): string;
  /** Names the key at `path`, with its line. */
  place(path: readonly PropertyKey[]): string;
  /** An error about the key at `path`, with its line. */
  error(path: readonly PropertyKey[], problem: string): SetupError;
}

/** What the command and `createGateway` have in common. The latter is given its shop and its extensions. */
export interface GatewayConfig extends Omit<Config, "shop" | "payments" | "extensions" | "place"> {
  shop?: Config["shop"];
  payments: PaymentEntry[];
}

function describe(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "invalid_value") return `must be ${issue.values.join(" or ")}`;
  if (issue.code !== "invalid_type") return undefined;
  if (issue.input === undefined) return "is required";
  return { array: "must be a list", object: "must be a set of keys", string: "must be text" }[issue.expected as string];
}

export function checkSettings<Schema extends z.ZodType>(schema: Schema, { values, place }: YamlFile): z.output<Schema> {
  const result = schema.safeParse(values, { error: describe });
  if (result.success) return result.data;
  const problems = result.error.issues.flatMap((issue) =>
    issue.code === "unrecognized_keys"
      ? issue.keys.map((key) => `${place([...issue.path, key])}: unknown key`)
      : `${place(issue.path)}: ${issue.message}`,
  );
  throw new SetupError(problems.join("\n"));
}

/** Prices cannot be read without the currency. One that is wrong is reported below, with everything else. */
const CurrencyAlone = z.object({ business: z.object({ currency: Currency }) }).catch({ business: { currency: "USD" } });

export function loadConfig(file: string, environment: Environment): Config {
  let text: string;
  try {
    text = readFileSync(file, "utf8");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new SetupError(
      `${file} cannot be read (${code}). Name it with --config, or make one with "tillgate init DIR".`,
    );
  }
  const yaml = parseYaml(file, text, environment);
  return withOneWayToPay<Config>({
    ...checkSettings(configSchema(shopSettings(CurrencyAlone.parse(yaml.values).business.currency)), yaml),
    resolve: (path) => resolve(dirname(file), path),
    place: yaml.place,
    error: (path, problem) => new SetupError(`${yaml.place(path)}: ${problem}`),
  });
}
