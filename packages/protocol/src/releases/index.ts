// The releases that the gateway can serve.
import { Fault } from "../faults.ts";
import { january } from "./2026-01-23.ts";
import { april } from "./2026-04-08.ts";
import { august } from "./2026-08-25.ts";
import type { Release } from "./release.ts";

export type { Release };

export const NEWEST: Release = august;
export const OLDER: readonly Release[] = [april, january];
export const RELEASES: readonly Release[] = [NEWEST, ...OLDER];

/** Those that a business serves, the newest first, and the one that its root profile shows. */
export interface ReleaseChoice {
  served: readonly [Release, ...Release[]];
  root: Release;
}

const EVERY_RELEASE: ReleaseChoice = { served: [NEWEST, ...OLDER], root: NEWEST };

export function releasesOf({ releases }: { releases?: ReleaseChoice }): ReleaseChoice {
  return releases ?? EVERY_RELEASE;
}

export function releaseOf(version: string, among: readonly Release[] = RELEASES): Release {
  const release = among.find((candidate) => candidate.version === version);
  if (release) return release;
  const served = among.map((candidate) => candidate.version).join(", ");
  throw new Fault("version_unsupported", `UCP ${version} is not supported. This business serves ${served}.`);
}
