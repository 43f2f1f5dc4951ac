// What a page is held to, in any browser. Each check lists what it finds wrong in one frame.
import axe from "axe-core";

/** axe leaves some of WCAG 2.2 AA off by default, such as `target-size`. */
const WCAG_22 = Object.fromEntries(axe.getRules(["wcag22aa"]).map(({ ruleId }) => [ruleId, { enabled: true }]));

export async function violations(frame) {
  if (!(await frame.evaluate(() => "axe" in window))) await frame.evaluate(axe.source);
  return frame.evaluate(async (rules) => {
    const { violations } = await window.axe.run({ rules, iframes: false, resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  }, WCAG_22);
}

/** What scrolls sideways, what spills over its neighbour or is cut off, and targets below 44 px. */
export const misfits = (frame) =>
  frame.evaluate(() => {
    const shown = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
    const told = (problem) => (element) => `${problem}: ${element.outerHTML.slice(0, 120)}`;

    // A field scrolls its own text.
    const spills = (element) => element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 1;
    const spilling = shown("html, body, body :not(input, select, option)").filter(spills);

    function isInSentence(element) {
      const isText = (node) => node.nodeType === Node.TEXT_NODE && /\p{L}/u.test(node.data);
      return element.matches("p > a") && [...element.parentNode.childNodes].some(isText);
    }
    function isSmall(element) {
      // What is in a card field is the processor's own.
      const around = element.matches("[type=radio], [type=checkbox]") ? "label" : ".card-field";
      const target = element.closest(around) ?? element;
      const { width, height } = target.getBoundingClientRect();
      return Math.min(width, height) < 43.9 && !isInSentence(element);
    }
    const small = shown("a[href], button, input, select, textarea, summary").filter(isSmall);

    const innermost = spilling.filter((outer) => !spilling.some((each) => each !== outer && outer.contains(each)));
    return [...innermost.map(told("too wide")), ...small.map(told("too small"))];
  });
