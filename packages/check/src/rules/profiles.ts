// What a profile must be, and how it must be served.
import { hasAuthority, isLoopback } from "@tillgate/client";
import { isObject, parentsOf } from "@tillgate/protocol";
import { type Fetched, knownRelease, Profile, type Published, type ValidProfile } from "../discovery.ts";
import { type Check, must, mustIf, shaped, should, sinceApril, sinceAugust } from "../verdict.ts";
import { checkMapOrder, MAP_ORDER_FIX } from "./annotations.ts";

const MIN_MAX_AGE = 60;

export const profileServed: Check<() => Promise<Fetched>> = {
  id: "profile.served",
  fix: "Answer at that very URL, over https at a public address, with HTTP 200 and JSON that has ucp.version.",
  async run(fetch) {
    const { url, response, redirected, version } = await fetch();
    mustIf(sinceApril(knownRelease(version)), !redirected, `The profile is behind a redirect, to ${url}.`);
    const type = response.headers.get("content-type");
    should(type?.includes("json"), `The profile's Content-Type is ${type ?? "missing"}.`);
  },
};

export const DOCUMENT_CHECKS: Check<Published>[] = [
  {
    id: "profile.shape",
    fix: "Correct those members. The rest of this release is examined only once the profile has its shape.",
    run: ({ document }) => shaped(Profile, document, "The profile"),
  },
  {
    id: "profile.leaf",
    fix: "Link each release under supported_versions to a profile of that ucp.version, without supported_versions.",
    applies: ({ listedAs }) => listedAs !== undefined,
    run({ listedAs, version, document: { ucp } }) {
      must(listedAs === version, `supported_versions links ${listedAs} to a profile of ${version}.`);
      must(isObject(ucp) && !ucp.supported_versions, "A leaf profile has supported_versions of its own.");
    },
  },
  {
    id: "caching.policy",
    fix: "Serve the profile with Cache-Control: public, max-age=300. Look for a proxy or CDN that rewrites it.",
    applies: ({ release }) => sinceApril(release),
    run({ response }) {
      const header = response.headers.get("cache-control");
      const policy = (header ?? "").toLowerCase();
      const maxAge = Number(/(?:^|[\s,])max-age="?(\d+)/.exec(policy)?.[1]);
      const shared = /\bpublic\b/.test(policy) && !/\b(private|no-store|no-cache)\b/.test(policy);
      const problem = `Cache-Control is ${header ?? "missing"}, not public with a max-age of ${MIN_MAX_AGE} or more.`;
      must(shared && maxAge >= MIN_MAX_AGE, problem);
    },
  },
  {
    id: "caching.validator",
    fix: "Send an ETag or Last-Modified with the profile, and answer 304 to a request that presents it.",
    advisory: true,
    applies: ({ release }) => sinceAugust(release),
    async run({ wire, url, response: { headers } }) {
      const etag = headers.get("etag");
      const validator = etag ?? headers.get("last-modified");
      should(validator, "The profile has neither an ETag nor Last-Modified.");
      const { status } = await wire.get(url, { [etag ? "if-none-match" : "if-modified-since"]: validator });
      should(status === 304, `A conditional request for the unchanged profile is answered with HTTP ${status}.`);
    },
  },
];

const entriesOf = <Entry>(registry: Record<string, Entry[]>): (Entry & { name: string })[] =>
  Object.entries(registry).flatMap(([name, entries]) => entries.map((entry) => ({ ...entry, name })));

export const PROFILE_CHECKS: Check<ValidProfile>[] = [
  {
    id: "profile.versions",
    fix: "Give every dev.ucp service and capability the profile's own version. An older one belongs in a leaf profile.",
    applies: ({ release }) => sinceAugust(release),
    run({ profile: { ucp } }) {
      for (const { name, version } of [...entriesOf(ucp.services), ...entriesOf(ucp.capabilities)]) {
        must(!name.startsWith("dev.ucp.") || version === ucp.version, `${name} has version ${version}.`);
      }
    },
  },
  {
    id: "profile.authority",
    fix: "Give each capability a schema, and before 2026-08-25 a spec, on its namespace's https host: ucp.dev for dev.ucp.",
    run({ release, profile: { ucp } }) {
      // August binds the schemas of all entities, and frees `spec`. Before it, both are bound, of capabilities alone.
      const bound = sinceAugust(release) ? (["schema"] as const) : (["spec", "schema"] as const);
      const capabilities = entriesOf(ucp.capabilities);
      const others = sinceAugust(release) ? [...entriesOf(ucp.services), ...entriesOf(ucp.payment_handlers)] : [];
      for (const member of bound) {
        for (const entry of capabilities) must(entry[member], `${entry.name} has no ${member}.`);
        for (const { name, [member]: url } of [...capabilities, ...others]) {
          must(!url || hasAuthority(name, url), `The ${member} of ${name} is outside its namespace: ${url}.`);
        }
      }
      for (const { name, spec } of [...capabilities, ...others]) {
        const url = spec && new URL(spec);
        // A business under development serves its own documents from this machine, as it does its endpoints.
        must(!url || url.protocol === "https:" || isLoopback(url), `The spec of ${name} is not https: ${spec}.`);
      }
    },
  },
  {
    id: "profile.order",
    fix: MAP_ORDER_FIX,
    applies: ({ release }) => sinceAugust(release),
    run: ({ document }) => checkMapOrder(document.ucp),
  },
  {
    id: "profile.extensions",
    fix: "List a capability that the extension extends, or drop the extension.",
    advisory: true,
    run({ profile: { ucp } }) {
      for (const entry of entriesOf(ucp.capabilities)) {
        const parents = parentsOf(entry);
        const reachable = parents.length === 0 || parents.some((parent) => parent in ucp.capabilities);
        should(reachable, `${entry.name} can never be active, since ${parents.join(" or ")} is not listed.`);
      }
    },
  },
  {
    id: "profile.endpoints",
    fix: "Advertise each endpoint as a public https URL without a trailing slash. In Tillgate, set --public-url.",
    run({ wire, profile: { ucp } }) {
      const endpoints = entriesOf(ucp.services).flatMap(({ endpoint }) => endpoint ?? []);
      for (const endpoint of endpoints) {
        const objection = wire.objectionTo(endpoint);
        must(!objection, `The endpoint ${objection}`);
      }
      for (const endpoint of endpoints) should(!endpoint.endsWith("/"), `${endpoint} ends in a slash.`);
      should(endpoints.length > 0, "The profile advertises no endpoint.");
    },
  },
];
