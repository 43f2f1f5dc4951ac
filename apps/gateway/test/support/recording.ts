// A file of a server's answers, by test. One exchange is one line, and a value that recurs is written once.
import { existsSync, readFileSync, writeFileSync } from "node:fs";

export interface Exchange {
  /** The method and the address. */
  ask: string;
  body?: unknown;
  status: number;
  headers?: Record<string, string>;
  json?: unknown;
  /** Where the answer is not JSON. */
  text?: string;
}

export type Recording = Map<string, Exchange[]>;

const SHORTEST_SHARED = 24;

const withParts = (value, change) =>
  Array.isArray(value)
    ? value.map(change)
    : value && typeof value === "object"
      ? Object.fromEntries(Object.entries(value).map(([key, part]) => [key, change(part)]))
      : value;

/** A line is `["shared", value]`, which `"§n"` then stands for, `["test", name]`, or one of that test's exchanges. */
export function readRecording(path: string): Recording {
  const [recording, shared] = [new Map(), []];
  const expanded = (value) =>
    typeof value === "string" && /^§\d+$/.test(value) ? shared[value.slice(1)] : withParts(value, expanded);
  let exchanges = [];
  for (const line of existsSync(path) ? readFileSync(path, "utf8").trim().split("\n") : []) {
    const entry = expanded(JSON.parse(line));
    if (entry[0] === "shared") shared.push(entry[1]);
    else if (entry[0] === "test") {
      exchanges = [];
      recording.set(entry[1], exchanges);
    } else exchanges.push(entry);
  }
  return recording;
}

export function writeRecording(path: string, recording: Recording): void {
  const [counts, names, lines] = [new Map(), new Map(), []];
  function count(value) {
    const text = JSON.stringify(value) ?? "";
    counts.set(text, (counts.get(text) ?? 0) + 1);
    if (counts.get(text) === 1) withParts(value, count);
  }
  function shortened(value) {
    const text = JSON.stringify(value) ?? "";
    if (text.length < SHORTEST_SHARED || counts.get(text) === 1) return withParts(value, shortened);
    if (!names.has(text)) {
      lines.push(["shared", withParts(value, shortened)]);
      names.set(text, `§${names.size}`);
    }
    return names.get(text);
  }
  for (const exchange of [...recording.values()].flat()) count(exchange);
  for (const [name, exchanges] of recording) {
    lines.push(["test", name]);
    for (const exchange of exchanges) lines.push(shortened(exchange));
  }
  writeFileSync(path, lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
}
