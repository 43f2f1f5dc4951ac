// The admin token, and where the `tillgate` command finds the running gateway.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { newSecret, STAFF_TOKEN_PREFIX } from "@tillgate/operations";
import type { Environment } from "../config/yaml-file.ts";
import { SetupError } from "../setup-error.ts";

const MIN_LENGTH = 16;

const tokenFile = (dataDirectory: string): string => join(dataDirectory, "admin-token");

/** Holds the address that the gateway last listened on. */
export const urlFile = (dataDirectory: string): string => join(dataDirectory, "admin-url");

export function readIfThere(file: string): string | undefined {
  return existsSync(file) ? readFileSync(file, "utf8").trim() : undefined;
}

export function knownAdminToken(environment: Environment, dataDirectory: string): string | undefined {
  const token = environment.TILLGATE_ADMIN_TOKEN || readIfThere(tokenFile(dataDirectory));
  if (token !== undefined && token.length < MIN_LENGTH) {
    throw new SetupError(`The admin token (TILLGATE_ADMIN_TOKEN) must have at least ${MIN_LENGTH} characters.`);
  }
  return token;
}

/** Commands take a staff token from the same variable, and a gateway started from that shell would give it every right. */
export function refuseStaffToken(adminToken: string | undefined): void {
  if (!adminToken?.startsWith(STAFF_TOKEN_PREFIX)) return;
  throw new SetupError("TILLGATE_ADMIN_TOKEN holds a staff token. Start the gateway with its admin token.");
}

export function makeAdminToken(dataDirectory: string): string {
  const token = newSecret() + newSecret();
  writeFileSync(tokenFile(dataDirectory), `${token}\n`, { mode: 0o600 });
  return token;
}
