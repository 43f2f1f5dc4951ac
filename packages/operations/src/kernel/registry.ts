// The installed modules, joined up: what is on offer in each release, and each operation with its extensions.
import {
  type CapabilityEntry,
  type Contract,
  NEWEST,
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
import type { CapabilityModule, Operation } from "./module.ts";
import { assertSound } from "./module-checks.ts";
import type { Extension } from "./runtime.ts";

export interface Registered extends Operation {
  module: CapabilityModule;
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
  readonly #buyersOffer: Offer;
  readonly #negotiated = new WeakMap<PlatformProfile, Offer>();
  readonly #extensions = new Map<string, ReadonlyMap<string, Extension>>();
  readonly #inputs = new Map<string, z.ZodType | undefined>();

  constructor(installed: readonly CapabilityModule[]) {
    const modules = installed.map(
      (module): CapabilityModule =>
        module.extends || !module.extensions
          ? module
          : Object.create(module, { extends: { value: Object.keys(module.extensions) } }),
    );
    assertSound(modules);
    this.#modules = modules;
    this.#offers = new Map(RELEASES.map((release) => [release, offerIn(release, modules)]));
    const open = modules.filter(({ needsProfile }) => !needsProfile);
    this.#openOffers = new Map(RELEASES.map((release) => [release, offerIn(release, open)]));
    const forBuyers = open.flatMap(({ name, forEveryBuyer }) => (forEveryBuyer ? name : []));
    this.#buyersOffer = new Map([...this.openOffer(NEWEST)].filter(([name]) => forBuyers.includes(name)));
    const operations = modules.flatMap((module) =>
      (module.operations ?? []).map((operation) => ({ ...operation, module })),
    );
    this.#operations = new Map(operations.map((operation) => [operation.contract.name, operation]));
  }

  operation(name: string): Registered | undefined {
    return this.#operations.get(name);
  }

  /** The operation that reads what this one changes: the `GET` of the same path. */
  readerOf({ route }: Contract): Registered | undefined {
    return [...this.#operations.values()].find(
      ({ contract }) => contract.route?.method === "GET" && contract.route.path === route?.path,
    );
  }

  /** Every contract as callers see it, with the members that all installed extensions add. */
  contracts(): Contract[] {
    return [...this.#operations.values()].map(({ contract }) => {
      const extensions = this.extensionsOf(contract.capability);
      const output = [...extensions.values()].map(({ response }) => response).reduce(both, contract.output);
      return { ...contract, input: this.inputOf(contract, extensions), output };
    });
  }

  /** Whether one of these releases has the contract's capability. */
  isOffered({ capability }: Contract, releases: readonly Release[]): boolean {
    return releases.some((release) => this.offer(release).has(capability));
  }

  /** What is on offer to callers without a profile of their own: guests and buyers. */
  openOffer(release: Release): Offer {
    return this.#openOffers.get(release) ?? new Map();
  }

  /** What every buyer has on their own page, beside what their platform has negotiated. */
  buyersOffer(): Offer {
    return this.#buyersOffer;
  }

  offer(release: Release): Offer {
    return this.#offers.get(release) ?? new Map();
  }

  /** The whole offer, in the shape that profiles and agent cards list it. */
  listing(release: Release): Record<string, CapabilityEntry[]> {
    const offer = [...this.offer(release)];
    return Object.fromEntries(offer.map(([name, entry]) => [nameIn(release, name), [entry]]));
  }

  negotiate(profile: PlatformProfile): Offer {
    const known = this.#negotiated.get(profile);
    if (known) return known;
    const { release, capabilities } = profile;
    const shared = negotiate(this.listing(release), capabilities);
    const active = new Map([...this.offer(release)].filter(([name]) => shared.has(nameIn(release, name))));
    this.#negotiated.set(profile, active);
    return active;
  }

  /** The active modules that sign a capability's answers. */
  signersOf(capability: string, active: Offer): CapabilityModule[] {
    return this.#modules.filter(({ name, signAnswer }) => signAnswer && relevantTo(capability, active).has(name));
  }

  extensionsOf(capability: string): ReadonlyMap<string, Extension> {
    const known = this.#extensions.get(capability);
    if (known) return known;
    const extensions = new Map<string, Extension>();
    const family = [...relevantTo(capability, this.offer(NEWEST)).keys()];
    for (const { name, extensions: added } of this.#modules) {
      const extension = family.map((parent) => added?.[parent]).find(Boolean);
      if (extension) extensions.set(name, extension);
    }
    this.#extensions.set(capability, extensions);
    return extensions;
  }

  /** The payload's schema with the members of the active extensions. Those of any other are ignored. */
  inputOf(contract: Contract, active: ReadonlyMap<string, unknown>): z.ZodType | undefined {
    if (!contract.route || !contract.input) return contract.input;
    const extensions = [...this.extensionsOf(contract.capability)].filter(([name]) => active.has(name));
    const key = [contract.name, ...extensions.map(([name]) => name)].join(" ");
    if (!this.#inputs.has(key)) {
      const additions = extensions.flatMap(
        ([, { request, finalRequest }]) => (contract.effect === "finalize" ? finalRequest : request) ?? [],
      );
      this.#inputs.set(key, additions.reduce(both, contract.input));
    }
    return this.#inputs.get(key);
  }
}
