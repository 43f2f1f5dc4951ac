// The part of `tillgate check` that reads the merchant's own configuration.
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { EMAIL_CHECK, type Finding, NEEDS_CONFIG, type OwnSettings, SETTINGS_CHECK_IDS } from "@tillgate/check";
import { ProductFileError } from "@tillgate/product-files";
import { builtinShopSettings, readTerms, sourceOf, warningsOn, withPathsResolved } from "@tillgate/shop-builtin";
import { z } from "zod";
import { BusinessSettings } from "../config/business.ts";
import { checkSettings } from "../config/load.ts";
import { Locations } from "../config/locations.ts";
import { Markets } from "../config/markets.ts";
import { parseYaml } from "../config/yaml-file.ts";
import { SetupError } from "../setup-error.ts";
import { CATALOG_CHECK, catalogFindings } from "./check-catalog.ts";

export const DEFAULT_FILE = "tillgate.yaml";

/** The file's secrets are not needed here, so a variable that is not set stays as it is written. */
const ENVIRONMENT = new Proxy(process.env, { get: (variables, name: string) => variables[name] ?? `\${${name}}` });

const Outline = z.object({
  business: z.object({ name: BusinessSettings.shape.name, currency: BusinessSettings.shape.currency }),
  markets: Markets,
  locations: Locations,
  shop: z.object({ type: z.string() }),
  email: z.object({ smtp: z.unknown().optional() }).optional(),
  handoff: z.unknown().optional(),
});

function emailFinding({ email, handoff }: z.output<typeof Outline>): Finding {
  // With hand-off, the merchant's own checkout writes to the buyer.
  if (email?.smtp || handoff) return { check: EMAIL_CHECK, status: "pass" };
  return {
    check: EMAIL_CHECK,
    status: "warn",
    detail: "There is no mail server. In public mode buyers get no confirmation, which UCP requires.",
    fix: "Set email.from and email.smtp.",
  };
}

const skipped = (detail: string): Finding[] => SETTINGS_CHECK_IDS.map((check) => ({ check, status: "skip", detail }));

/** Throws if the file, or its tax or codes, cannot be read. The catalog may be large, so it is read only if `wanted`. */
export async function settingsIn(file: string, wanted = SETTINGS_CHECK_IDS): Promise<Required<OwnSettings>> {
  const text = await readFile(file, "utf8").catch(({ code }: NodeJS.ErrnoException) => {
    throw new SetupError(
      `${file} cannot be read (${code}). Name the file with --config, or give only a business's URL.`,
    );
  });
  const yaml = parseYaml(file, text, ENVIRONMENT);
  const outline = checkSettings(Outline, yaml);
  const { business, markets, locations, shop } = outline;
  const { name: businessName, currency } = business;
  if (shop.type !== "builtin")
    return { businessName, findings: skipped("Products, tax and shipping are set in the shop itself.") };

  const own = checkSettings(z.object({ shop: builtinShopSettings(currency) }), yaml).shop;
  const settings = withPathsResolved(own, (path) => resolve(dirname(file), path));
  const setup = { currency, markets, locations, settings };
  const warnings = warningsOn(setup, await readTerms(setup));
  const findings = SETTINGS_CHECK_IDS.flatMap((check): Finding[] => {
    if (check === CATALOG_CHECK) return [];
    if (check === EMAIL_CHECK) return [emailFinding(outline)];
    const found = warnings.filter(({ area }) => check === `settings.${area}`);
    if (found.length === 0) return [{ check, status: "pass" }];
    return found.map(({ problem, fix }) => ({ check, status: "warn", detail: problem, fix }));
  });
  if (wanted.includes(CATALOG_CHECK)) findings.push(...(await catalogFindings(sourceOf(settings, currency))));
  return { businessName, findings };
}

/** For a check of a URL. A file that is merely there may be another shop's, so its faults stop nothing. */
export async function settingsBeside(named: string | undefined, wanted?: readonly string[]): Promise<OwnSettings> {
  if (named !== undefined) return { findings: (await settingsIn(named, wanted)).findings };
  if (!existsSync(DEFAULT_FILE)) return { findings: skipped(NEEDS_CONFIG) };
  return settingsIn(DEFAULT_FILE, wanted).catch((error: unknown) => {
    if (!(error instanceof SetupError || error instanceof ProductFileError)) throw error;
    return { findings: skipped(error.message.split("\n").join("; ")) };
  });
}
