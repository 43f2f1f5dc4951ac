// The installed modules, joined up: what is on offer in each release, and each operation with its extensions.
import {
  type CapabilityEntry,
  type Contract,
  nameIn,
  negotiate,
  type Offer,
  offerIn,
  type PlatformProfile,
  RELEASES,
  type Release,
  relevantTo,
} from "@tillgate/protocol";
import type { z } from "zod";
import type { SessionExtension } from "../sale/extension.ts";
import type { CapabilityModule, Operation } from "./module.ts";

export interface Registered extends Operation {
  module: CapabilityModule;
}

const REVERSE_DOMAIN = /^[a-z][a-z0-9]*(\.[a-z][a-z0-9_]*)+$/;

function assertUnique(what: string, names: string[]): void {
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated !== undefined) throw new Error(`The ${what} "${repeated}" is defined twice.`);
}

/** A module that could never be negotiated is a mistake to hear of at start-up. */
function assertSound(modules: readonly CapabilityModule[]): void {
  const names = modules.map(({ name }) => name);
  assertUnique("capability", names);
  for (const { name, version, schema, extends: parents = [], operations = [] } of modules) {
    if (!REVERSE_DOMAIN.test(name))
      throw new Error(`The capability "${name}" needs a name such as com.example.gift_wrap.`);
    if (!name.startsWith("dev.ucp.") && !(version && schema)) {
      throw new Error(`The capability "${name}" needs a version and the URL of its schema.`);
    }
    if (parents.length > 0 && !parents.some((parent) => names.includes(parent))) {
      throw new Error(`The capability "${name}" extends nothing that is installed.`);
    }
    const stray = operations.find(({ contract }) => contract.capability !== name);
    if (stray) throw new Error(`The operation "${stray.contract.name}" must name "${name}" as its capability.`);
  }
  const contracts = modules.flatMap(({ operations = [] }) => operations.map(({ contract }) => contract));
  assertUnique(
    "operation",
    contracts.map(({ name }) => name),
  );
  assertUnique(
    "route",
    contracts.flatMap(({ route }) => (route ? [`${route.method} ${route.path}`] : [])),
  );
}

/** The schemas of the members that an extension adds to an operation's payload. */
function requestsOf({ request, readsCompletion, guard }: SessionExtension, { effect }: Contract): z.ZodType[] {
  if (effect !== "finalize") return [request];
  return [...(readsCompletion ? [request] : []), ...(guard ? [guard.request] : [])];
}

const intersections = new WeakMap<z.ZodType, WeakMap<z.ZodType, z.ZodType>>();

/** The same two schemas always give the same object, so operations that share them share one JSON Schema too. */
function both(left: z.ZodType, right: z.ZodType): z.ZodType {
  const known = intersections.get(left) ?? new WeakMap<z.ZodType, z.ZodType>();
  const intersection = known.get(right) ?? left.and(right);
  intersections.set(left, known.set(right, intersection));
  return intersection;
}

export class Registry {
  readonly #modules: readonly CapabilityModule[];
  readonly #operations: ReadonlyMap<string, Registered>;
  readonly #offers: ReadonlyMap<Release, Offer>;
  readonly #openOffers: ReadonlyMap<Release, Offer>;
  readonly #negotiated = new WeakMap<PlatformProfile, Offer>();
  readonly #extensions = new Map<string, ReadonlyMap<string, SessionExtension>>();
  readonly #inputs = new Map<string, z.ZodType | undefined>();

  constructor(modules: readonly CapabilityModule[]) {
    assertSound(modules);
    this.#modules = modules;
    this.#offers = new Map(RELEASES.map((release) => [release, offerIn(release, modules)]));
    const open = modules.filter(({ needsProfile }) => !needsProfile);
    this.#openOffers = new Map(RELEASES.map((release) => [release, offerIn(release, open)]));
    const operations = modules.flatMap((module) =>
      (module.operations ?? []).map((operation) => ({ ...operation, module })),
    );
    this.#operations = new Map(operations.map((operation) => [operation.contract.name, operation]));
  }

  operation(name: string): Registered | undefined {
    return this.#operations.get(name);
  }

  /** Every contract as callers see it, with the members that all installed extensions add. */
  contracts(): Contract[] {
    return [...this.#operations.values()].map(({ contract }) => {
      const extensions = this.extensionsOf(contract.capability);
      const output = [...extensions.values()].map(({ response }) => response).reduce(both, contract.output);
      return { ...contract, input: this.inputOf(contract, extensions), output };
    });
  }

  /** What is on offer to callers without a profile of their own: guests and buyers. */
  offer(release: Release): Offer {
    return this.#openOffers.get(release) ?? new Map();
  }

  /** The whole offer, in the shape that profiles and agent cards list it. */
  listing(release: Release): Record<string, CapabilityEntry[]> {
    const offer = [...(this.#offers.get(release) ?? [])];
    return Object.fromEntries(offer.map(([name, entry]) => [nameIn(release, name), [entry]]));
  }

  negotiate(profile: PlatformProfile): Offer {
    const known = this.#negotiated.get(profile);
    if (known) return known;
    const { release, capabilities } = profile;
    const shared = negotiate(this.listing(release), capabilities);
    const active = new Map(
      [...(this.#offers.get(release) ?? [])].filter(([name]) => shared.has(nameIn(release, name))),
    );
    this.#negotiated.set(profile, active);
    return active;
  }

  /** The active modules that seal a capability's answers. */
  sealersOf(capability: string, active: Offer): CapabilityModule[] {
    return this.#modules.filter(({ name, seal }) => seal && relevantTo(capability, active).has(name));
  }

  extensionsOf(capability: string): ReadonlyMap<string, SessionExtension> {
    const known = this.#extensions.get(capability);
    if (known) return known;
    const extending = this.#modules.filter((module) => module.extends?.includes(capability));
    const extensions = new Map(extending.flatMap(({ name, session }) => (session ? [[name, session] as const] : [])));
    this.#extensions.set(capability, extensions);
    return extensions;
  }

  /** The payload's schema with the members of the active extensions. Those of any other are ignored. */
  inputOf(contract: Contract, active: ReadonlyMap<string, unknown>): z.ZodType | undefined {
    if (!contract.route || !contract.input || contract.effect === "read") return contract.input;
    const extensions = [...this.extensionsOf(contract.capability)].filter(([name]) => active.has(name));
    const key = [contract.name, ...extensions.map(([name]) => name)].join(" ");
    if (!this.#inputs.has(key)) {
      const additions = extensions.flatMap(([, extension]) => requestsOf(extension, contract));
      this.#inputs.set(key, additions.reduce(both, contract.input));
    }
    return this.#inputs.get(key);
  }
}
