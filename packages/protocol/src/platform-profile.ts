// What we read of a platform's profile.
import { z } from "zod";
import { Fault } from "./faults.ts";
import { jsonPath, withoutNulls } from "./json.ts";
import { type Release, releaseOf } from "./releases/index.ts";
import type { Jwk } from "./schemas/profile.ts";

const Version = z.string().regex(/^\d{4}-\d{2}-\d{2}$/, "must be a date such as 2026-08-25");

const Key = z.looseObject({ kid: z.string().optional() });

/** Read first and alone: the rest of a profile has another shape in releases we do not serve. */
const VersionedDocument = z.object({ ucp: z.object({ version: Version }) });

/** Looser than the published schema, which real platforms' profiles break. */
const PlatformDocument = z.object({
  ucp: z.object({
    capabilities: z
      .record(z.string(), z.array(z.object({ version: z.string(), config: z.looseObject({}).optional() })))
      .default({}),
  }),
  keys: z.array(Key).optional(),
  signing_keys: z.array(Key).optional(),
});

export interface PlatformProfile {
  release: Release;
  capabilities: z.infer<typeof PlatformDocument>["ucp"]["capabilities"];
  keys: Jwk[];
}

function read<Schema extends z.ZodType>(schema: Schema, document: unknown): z.output<Schema> {
  const result = schema.safeParse(document);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const place = jsonPath(issue?.path ?? []);
  throw new Fault("profile_malformed", `The platform's profile is malformed at ${place}: ${issue?.message}`);
}

export function parsePlatformProfile(json: unknown, served?: readonly Release[]): PlatformProfile {
  const document = withoutNulls(json);
  const release = releaseOf(read(VersionedDocument, document).ucp.version, served);
  const { ucp, keys, signing_keys } = read(PlatformDocument, document);
  return { release, capabilities: ucp.capabilities, keys: keys ?? signing_keys ?? [] };
}
