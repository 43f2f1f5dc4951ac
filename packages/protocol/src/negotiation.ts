// The specification's intersection algorithm (Overview, "Negotiation Protocol").
import { type Offer, parentsOf } from "./capabilities.ts";
import type { CapabilityEntry } from "./schemas/profile.ts";

type Registry = Readonly<Record<string, readonly CapabilityEntry[]>>;

/** The business's entry for each capability that both sides have, at their newest common version. */
export function negotiate(business: Registry, platform: Registry): Map<string, CapabilityEntry> {
  const active = new Map<string, CapabilityEntry>();
  for (const [name, offered] of Object.entries(business)) {
    const known = new Set(platform[name]?.map(({ version }) => version));
    const [newest] = offered
      .filter(({ version }) => known.has(version))
      .sort((a, b) => b.version.localeCompare(a.version));
    if (newest) active.set(name, newest);
  }

  // Removing one extension may orphan another, so prune until nothing changes.
  let before: number;
  do {
    before = active.size;
    for (const [name, entry] of active) {
      const parents = parentsOf(entry);
      if (parents.length > 0 && !parents.some((parent) => active.has(parent))) active.delete(name);
    }
  } while (active.size < before);
  return active;
}

const relevantByOffer = new WeakMap<Offer, Map<string, Offer>>();

/** An answer lists only its operation's capability, and the active extensions that descend from it. */
export function relevantTo(root: string, active: Offer): Offer {
  const byRoot = relevantByOffer.get(active) ?? new Map<string, Offer>();
  const known = byRoot.get(root);
  if (known) return known;
  const relevant = new Map([...active].filter(([name]) => name === root));
  // A Map's iterator also visits what is added on the way, which reaches extensions of extensions.
  for (const parent of relevant.keys()) {
    for (const [name, entry] of active) if (parentsOf(entry).includes(parent)) relevant.set(name, entry);
  }
  relevantByOffer.set(active, byRoot.set(root, relevant));
  return relevant;
}
