// The releases that the gateway serves.
import { Fault } from "../faults.ts";
import { january } from "./2026-01-23.ts";
import { april } from "./2026-04-08.ts";
import { august } from "./2026-08-25.ts";
import type { Release } from "./release.ts";

export type { Release };

export const NEWEST: Release = august;
export const OLDER: readonly Release[] = [april, january];
export const RELEASES: readonly Release[] = [NEWEST, ...OLDER];

export function releaseOf(version: string): Release {
  const release = RELEASES.find((candidate) => candidate.version === version);
  if (release) return release;
  const served = RELEASES.map((candidate) => candidate.version).join(", ");
  throw new Fault("version_unsupported", `UCP ${version} is not supported. This business serves ${served}.`);
}
