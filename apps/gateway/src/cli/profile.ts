// `tillgate profile`: a key and profiles, for buying from or checking a business that is not on loopback.
import { mkdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { generateKey, platformProfiles } from "@tillgate/client";
import type { Command } from "commander";
import { SetupError } from "../setup-error.ts";
import { shellWord, table } from "./output.ts";
import { webUrl } from "./platform.ts";

async function writeProfiles(url: URL, folder: string): Promise<void> {
  if (url.pathname.endsWith("/")) throw new SetupError(`The URL must name a file, such as ${url.href}profile.json.`);
  const key = await generateKey();
  const keyFile = join(folder, "key.json");
  mkdirSync(join(folder, "public"), { recursive: true });
  // First, and never over an existing one: the published profiles would lose their key.
  writeFileSync(keyFile, JSON.stringify(key), { mode: 0o600, flag: "wx" });
  const rows = platformProfiles({ url: url.href, keys: [key] }).map((profile) => {
    const file = join(folder, "public", basename(new URL(profile.url).pathname));
    writeFileSync(file, `${JSON.stringify(profile.document, null, 2)}\n`);
    return [`Publish ${file}`, `at ${profile.url}`];
  });
  console.log(table(rows).join("\n"));
  console.log(`Keep the key secret, and pass: --profile ${shellWord(url.href)} --key ${shellWord(keyFile)}`);
}

export function addProfileCommand(program: Command): void {
  program
    .command("profile")
    .description("write a key and a platform's profiles, which buy and check need away from loopback")
    .argument("<url>", "where you will publish the profile", webUrl)
    .argument("<dir>", "the folder to write to")
    .action(writeProfiles);
}
