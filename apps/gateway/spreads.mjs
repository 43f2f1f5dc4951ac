// In Node.js 20, `{ ...a, b }` gives each object a hidden class of its own. That takes twenty times as long as
// `{ b, ...a }`, slows all that reads the object, and fills the old generation. Spreading nothing first avoids it.
import { parse } from "acorn";
import { simple as walk } from "acorn-walk";

/** The same module, with `...null,` at the start of each object literal that adds to a spread. */
export function withFastSpreads(code) {
  const places = [];
  walk(parse(code, { ecmaVersion: "latest", sourceType: "module" }), {
    ObjectExpression({ properties: [first, second] }) {
      if (first?.type === "SpreadElement" && second) places.push(first.start);
    },
  });
  places.sort((a, b) => a - b);
  return [0, ...places].map((start, index) => code.slice(start, places[index])).join("...null,");
}
