// Fetches and reads profiles, a business's or the platform's own.
import { isObject, type JsonObject, type Jwk, jsonPath, LIMITS, RELEASES, withoutNulls } from "@tillgate/protocol";
import { z } from "zod";
import { UcpError } from "./error.ts";
import { getRequest, Http, jsonIn } from "./http.ts";
import type { ConnectOptions } from "./options.ts";
import type { PublishedProfile } from "./platform.ts";

const Keys = z.array(z.looseObject({ kid: z.string().optional() })).default([]);

/** All that can be read of a profile in a release that this client does not know. */
const Index = z.object({
  ucp: z.object({ version: z.string(), supported_versions: z.record(z.string(), z.url()).default({}) }),
  keys: Keys,
  signing_keys: Keys,
});

const entity = { version: z.string(), spec: z.string().optional(), schema: z.string().optional() };
const config = z.looseObject({}).optional();
const registry = <Entry extends z.ZodType>(entry: Entry) => z.record(z.string(), z.array(entry)).default({});

const Listing = z.object({
  ucp: z.object({
    services: registry(z.looseObject({ ...entity, transport: z.string(), endpoint: z.string().optional(), config })),
    capabilities: registry(
      z.looseObject({ ...entity, extends: z.union([z.string(), z.array(z.string())]).optional(), config }),
    ),
    payment_handlers: registry(z.looseObject({ ...entity, id: z.string(), config })),
  }),
});
export type Listing = z.output<typeof Listing>["ucp"];

export class Profile {
  readonly url: string;
  readonly version: string;
  /** The URL of each release's profile, this one included. */
  readonly releases: ReadonlyMap<string, string>;
  readonly keys: Jwk[];
  readonly document: unknown;

  constructor(url: string, document: unknown) {
    this.url = url;
    this.document = document;
    const { ucp, keys, signing_keys } = this.#read(Index);
    this.version = ucp.version;
    this.releases = new Map([...Object.entries(ucp.supported_versions), [ucp.version, url]]);
    this.keys = [...keys, ...signing_keys];
  }

  listing(): Listing {
    return this.#read(Listing).ucp;
  }

  #read<Schema extends z.ZodType>(schema: Schema): z.output<Schema> {
    const document = withoutNulls(this.document);
    // Some publish the content of `ucp` alone, which is what the schema of a business describes.
    const { data, error } = schema.safeParse(isObject(document) ? { ucp: document, ...document } : document);
    if (!error) return data;
    const [issue] = error.issues;
    const message = `The profile at ${this.url} is malformed at ${jsonPath(issue?.path ?? [])}: ${issue?.message}`;
    throw new UcpError("incompatible", "profile_malformed", message);
  }
}

export async function fetchProfile(http: Http, url: string): Promise<Profile> {
  const response = await http.send(getRequest(url), { maxBytes: LIMITS.profileBytes });
  const { status } = response;
  if (status === 200) return new Profile(url, jsonIn(response));
  throw new UcpError("unreachable", "profile_unreachable", `${url} answered HTTP ${status}, not a profile.`, {
    status,
  });
}

/** A platform's published profile and those that it links, for the releases that this client knows. */
export async function fetchPlatformProfiles(url: string, options: ConnectOptions = {}): Promise<PublishedProfile[]> {
  const http = new Http(new URL(url), options);
  try {
    const root = await fetchProfile(http, url);
    const known = RELEASES.filter(({ version }) => root.releases.has(version));
    const leaves = await Promise.all(known.map(({ version }) => leafOf(http, root, version)));
    return leaves.map((leaf) => ({ url: leaf.url, release: leaf.version, document: leaf.document as JsonObject }));
  } finally {
    await http.close();
  }
}

/** The profile of `version`, which is `root` itself or one that it links. */
export async function leafOf(http: Http, root: Profile, version: string): Promise<Profile> {
  const leaf = root.version === version ? root : await fetchProfile(http, root.releases.get(version) ?? root.url);
  if (leaf.version === version) return leaf;
  const message = `The profile at ${leaf.url} is linked as release ${version}, but is of ${leaf.version}.`;
  throw new UcpError("incompatible", "profile_malformed", message);
}
