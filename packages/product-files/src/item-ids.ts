// Item ids for files that have none. An id depends on what the file holds, never on the order of its rows.
import { createHash, type Hash } from "node:crypto";
import { LIMITS } from "@tillgate/protocol";
import { ProductFileError } from "./error.ts";

export interface ItemNames {
  line: number;
  sku?: string;
  /** The number that the exporting shop gave it. */
  ownId?: string;
  handle: string;
  options: readonly { value: string }[];
  /** Set by `assignIds`. */
  id: string | undefined;
}

const DIGEST_LENGTH = 12;

/** What tells one variant of a file from all the others. */
export function identityOf({ handle, options }: ItemNames): string {
  return JSON.stringify([handle, ...options.map(({ value }) => value)]);
}

/** "Sky Blue" gives "sky-blue". */
export function slugOf(text: string): string {
  return (text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join("-");
}

function readableId({ handle, options }: ItemNames): string {
  // Enough of the handle to tell that it is too long for an id.
  const start = handle.slice(0, LIMITS.idLength + 1);
  return [start, ...options.map(({ value }) => slugOf(value)).filter((slug) => slug !== "")].join("-");
}

/** The hash of `identityOf(item)`. Any number of variations can share one long handle, which is hashed once. */
function identityHash({ handle, options }: ItemNames, hashesByHandle: Map<string, Hash>): string {
  const start = hashesByHandle.get(handle) ?? createHash("sha256").update(`[${JSON.stringify(handle)}`);
  if (handle.length > LIMITS.idLength) hashesByHandle.set(handle, start);
  const values = options.map(({ value }) => `,${JSON.stringify(value)}`).join("");
  return start.copy().update(`${values}]`).digest("hex");
}

function digestId(item: ItemNames, hashesByHandle: Map<string, Hash>): string {
  const digest = identityHash(item, hashesByHandle).slice(0, DIGEST_LENGTH);
  const stem = readableId(item)
    .slice(0, LIMITS.idLength - DIGEST_LENGTH - 1)
    .replace(/\p{Surrogate}$/u, "");
  return `${stem}-${digest}`;
}

/** The ids that an item would like, best first. */
const CHOICES: readonly ((item: ItemNames, hashesByHandle: Map<string, Hash>) => string | undefined)[] = [
  (item) => item.sku,
  (item) => item.ownId,
  (item) => (item.options.length === 0 ? item.handle : undefined),
  readableId,
  digestId,
];

/**
 * Gives each item the best id that no other item has or wants as much. Items with the same identity get none,
 * as does one whose every choice is another item's SKU.
 */
export function assignIds(items: readonly ItemNames[]): void {
  const rounds: Map<string, ItemNames | "contested">[] = [];
  const isTaken = (id: string): boolean => rounds.some((claims) => typeof claims.get(id) === "object");
  const hashesByHandle = new Map<string, Hash>();
  for (const choose of CHOICES) {
    const claims = new Map<string, ItemNames | "contested">();
    for (const item of items) {
      const id = item.id === undefined ? choose(item, hashesByHandle) : undefined;
      if (id === undefined || id.length > LIMITS.idLength || isTaken(id)) continue;
      claims.set(id, claims.has(id) ? "contested" : item);
    }
    for (const [id, claimant] of claims) if (claimant !== "contested") claimant.id = id;
    rounds.push(claims);
  }
}

/** The ids that an item would have had if its own had been taken, best first. */
export function laterChoices(item: ItemNames): string[] {
  const choices = CHOICES.flatMap((choose) => choose(item, new Map()) ?? []);
  return [...new Set(choices.slice(choices.indexOf(item.id ?? "") + 1))].filter((id) => id !== item.id);
}

export function idOf({ id, line }: ItemNames, file: string): string {
  if (id !== undefined) return id;
  const problem = "nothing gives this item an id that is not already in use. Give it a SKU of its own.";
  throw new ProductFileError({ file, line }, problem);
}
