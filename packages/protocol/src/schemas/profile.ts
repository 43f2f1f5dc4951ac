// Profiles: what we read of a platform's, and the shape of a business's.
import { z } from "zod";
import { Fault } from "../faults.ts";
import { jsonPath, withoutNulls } from "../json.ts";
import { type Release, releaseOf } from "../releases/index.ts";

const Version = z.string().regex(/^\d{4}-\d{2}-\d{2}$/, "must be a date such as 2026-08-25");

const Jwk = z.looseObject({ kid: z.string().optional() });
export type Jwk = z.infer<typeof Jwk>;

/** Read first and alone: the rest of a profile has another shape in releases we do not serve. */
const VersionedDocument = z.object({ ucp: z.object({ version: Version }) });

/** Looser than the published schema, which real platforms' profiles break. */
const PlatformDocument = z.object({
  ucp: z.object({
    capabilities: z
      .record(z.string(), z.array(z.object({ version: z.string(), config: z.looseObject({}).optional() })))
      .default({}),
  }),
  keys: z.array(Jwk).optional(),
  signing_keys: z.array(Jwk).optional(),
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

export function parsePlatformProfile(json: unknown): PlatformProfile {
  const document = withoutNulls(json);
  const release = releaseOf(read(VersionedDocument, document).ucp.version);
  const { ucp, keys, signing_keys } = read(PlatformDocument, document);
  return { release, capabilities: ucp.capabilities, keys: keys ?? signing_keys ?? [] };
}

export interface CapabilityEntry {
  version: string;
  spec?: string;
  schema?: string;
  extends?: string | string[];
  config?: Record<string, unknown>;
}

export interface ServiceEntry {
  version: string;
  spec: string;
  transport: string;
  endpoint?: string;
  schema?: string;
  config?: Record<string, unknown>;
}

export interface PaymentHandlerEntry {
  id: string;
  version: string;
  spec?: string;
  schema?: string;
  available_instruments?: { type: string }[];
  config?: Record<string, unknown>;
}

export interface BusinessProfile {
  ucp: {
    version: string;
    supported_versions?: Record<string, string>;
    services: Record<string, ServiceEntry[]>;
    capabilities: Record<string, CapabilityEntry[]>;
    payment_handlers: Record<string, PaymentHandlerEntry[]>;
  };
  keys?: Jwk[];
  signing_keys?: Jwk[];
}
