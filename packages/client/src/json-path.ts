// Evaluates a business's JSONPaths (RFC 9535), as far as that is cheap whoever wrote them.
import { compile, JSONPathError, type JSONValue } from "json-p3";

const LONGEST_PATH = 1000;
/** `[0,0][0,0]` selects one node four times. */
const MOST_REPEATS = 256;
/** A search of the whole tree, a regular expression, or another look at the root from inside a filter. */
const DEAR = ["..", "match(", "search(", "$"];

export interface Selected {
  value: unknown;
  place: (string | number)[];
}

export interface Selection {
  nodes: Selected[];
  /** Whether the path has only names and indexes. */
  isSingular: boolean;
}

/** By its text, so a quoted name can make a cheap path seem dear, and never the reverse. */
function isCheap(path: string): boolean {
  const repeats = path.split("[").reduce((product, part) => product * part.split(",").length, 1);
  return path.length <= LONGEST_PATH && repeats <= MOST_REPEATS && !DEAR.some((text) => path.includes(text, 1));
}

/** Undefined for a path that is malformed, or that could take long. */
export function select(document: unknown, path: string): Selection | undefined {
  if (!isCheap(path)) return undefined;
  try {
    const query = compile(path);
    const nodes = query.query(document as JSONValue).nodes.map(({ value, location }) => ({ value, place: location }));
    return { nodes, isSingular: query.singularQuery() };
  } catch (error) {
    if (error instanceof JSONPathError) return undefined;
    throw error;
  }
}
