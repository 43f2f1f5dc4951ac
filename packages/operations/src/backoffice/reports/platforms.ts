// The platforms that have called: gathered in memory, and added to one note.

import type { PlatformView } from "@tillgate/admin-api";
import type { Offer } from "@tillgate/protocol";
import type { CallReport } from "../../kernel/insight/report.ts";
import { retryingConflicts, successor } from "../../kernel/revisions.ts";
import type { Note, Proof } from "../../ports/records/record.ts";
import type { Store } from "../../ports/store.ts";

const NOTE = "insight:platforms";
/** The latest of each proof are kept, so strangers crowd out only each other. */
const KEPT: Record<Proof, number> = { none: 50, signed: 100, registered: 500 };
/** Well above what is kept, so that sorting out is rare. */
const MAX_UNWRITTEN = 1500;

interface Sighting<Capabilities = string[]> {
  platform: string;
  proof: Proof;
  release: string;
  capabilities: Capabilities;
  transports: string[];
  calls: number;
  firstAt: number;
  lastAt: number;
}

/** A call's capabilities are listed only when they are written or read. */
type Unwritten = Sighting<Offer | string[]>;

function addTo(sightings: Map<string, Unwritten>, sighting: Unwritten): void {
  const known = sightings.get(sighting.platform);
  if (!known) {
    sightings.set(sighting.platform, sighting);
    return;
  }
  // Anyone can name a platform, so an unproven call does not take its proof away.
  const isLater = sighting.lastAt >= known.lastAt;
  if (sighting.proof !== "none" && (isLater || known.proof === "none")) known.proof = sighting.proof;
  if (isLater) {
    known.release = sighting.release;
    known.capabilities = sighting.capabilities;
    known.lastAt = sighting.lastAt;
  }
  for (const transport of sighting.transports) {
    if (!known.transports.includes(transport)) known.transports.push(transport);
  }
  known.calls += sighting.calls;
  known.firstAt = Math.min(known.firstAt, sighting.firstAt);
}

/** Copies, the latest first. */
function kept(sightings: Map<string, Unwritten>): Sighting[] {
  const room = { ...KEPT };
  return [...sightings.values()]
    .sort((a, b) => b.lastAt - a.lastAt)
    .filter(({ proof }) => room[proof]-- > 0)
    .map(({ capabilities, transports, ...sighting }) => ({
      ...sighting,
      capabilities: Array.isArray(capabilities) ? capabilities : [...capabilities.keys()],
      transports: [...transports],
    }));
}

const byPlatform = (sightings: Sighting[]): Map<string, Unwritten> =>
  new Map(sightings.map((sighting) => [sighting.platform, sighting]));

function together(note: Note<Sighting[]> | undefined, unwritten: Map<string, Unwritten>): Sighting[] {
  const all = byPlatform(structuredClone(note?.value ?? []));
  for (const sighting of kept(unwritten)) addTo(all, sighting);
  return kept(all);
}

export class PlatformsSeen {
  readonly #store: Store;
  #unwritten = new Map<string, Unwritten>();

  constructor(store: Store) {
    this.#store = store;
  }

  count({ caller, negotiated, transport }: CallReport, at: number): void {
    if (!negotiated || caller?.platform === undefined || caller.proof === "buyer") return;
    addTo(this.#unwritten, {
      platform: caller.platform,
      proof: caller.proof,
      release: caller.release.version,
      capabilities: caller.capabilities,
      transports: [transport],
      calls: 1,
      firstAt: at,
      lastAt: at,
    });
    if (this.#unwritten.size > MAX_UNWRITTEN) this.#unwritten = byPlatform(kept(this.#unwritten));
  }

  async #note(): Promise<Note<Sighting[]> | undefined> {
    return (await this.#store.get("notes", NOTE)) as Note<Sighting[]> | undefined;
  }

  async write(now: number): Promise<void> {
    const taken = this.#unwritten;
    if (taken.size === 0) return;
    this.#unwritten = new Map();
    try {
      await retryingConflicts(async () => {
        const note = await this.#note();
        const record = { ...successor(NOTE, note, now), value: together(note, taken) };
        await this.#store.commit([{ kind: "notes", record }]);
      });
    } catch (error) {
      for (const sighting of kept(taken)) addTo(this.#unwritten, sighting);
      throw error;
    }
  }

  async list(): Promise<PlatformView[]> {
    return together(await this.#note(), this.#unwritten).map(({ firstAt, lastAt, ...sighting }) => ({
      ...sighting,
      first_seen_at: new Date(firstAt).toISOString(),
      last_seen_at: new Date(lastAt).toISOString(),
    }));
  }
}
