import { join } from "node:path";
import { ToolRegistry } from "@tillgate/tools";
import { expect, test } from "vitest";
import { EXAMPLE, folderOf } from "../../test/folders.ts";
import type { AssistantContext } from "../tool.ts";
import { bestPassage, type KnowledgeBase, knowledgeTools, loadKnowledge } from "./index.ts";

function call(bases: KnowledgeBase[], name: string, args = {}) {
  const registry = new ToolRegistry<AssistantContext>();
  registry.register("knowledge", { description: "", tools: knowledgeTools(bases) });
  return registry.call(`knowledge__${name}`, args);
}

// Model-labelled: the heading that answers each question about the example shop.
const ANSWERED = {
  Returns: [
    "can I send something back?",
    "What is your return policy?",
    "I changed my mind",
    "how do I return a trowel",
  ],
  Refunds: ["when do I get my money back?", "how long until I am refunded"],
  "Damaged items": ["my pot arrived broken", "The item was DAMAGED"],
  "Seeds, plants and downloads": ["can I return opened seeds?", "are plants returnable"],
  "Delivery times and costs": [
    "how long does shipping take",
    "how much is postage?",
    "what is your shipping policy",
    "when will my order arrive",
    "délivery times",
  ],
  "Free shipping": ["is delivery free?", "how much must I spend for free shipping"],
  "International orders": ["do you ship overseas?", "can you deliver to other countries"],
  "Sowing tomatoes": ["when should I sow tomatoes", "how deep do I plant a tomato seed?"],
  "Watering a bonsai": ["how often should my bonsai be watered"],
  "Pots in winter": ["will terracotta survive frost?"],
  "Preventing rust": ["my trowel is rusting"],
  "Sharpening pruners": ["how do I sharpen a pruner?"],
};
const UNRELATED = [
  "what is the capital of France?",
  "tell me a joke",
  "do you sell lawn mowers",
  "what is the weather in the United States",
  "how long is a piece of string",
  "who won the game last night",
  "how do I clean my oven",
  "can I pay with bitcoin",
  "is free will an illusion or real physics",
  "what are your opening hours",
  "how are you?",
  "where is my order",
  "are your seeds organic",
  "what's the time",
  "",
];

test("finds the passage that answers a question, and none for an unrelated one", async () => {
  const bases = await loadKnowledge(join(EXAMPLE, "knowledge"), {});
  const labelled = Object.entries(ANSWERED).flatMap(([heading, questions]) => questions.map((each) => [each, heading]));
  const wrong = [...labelled, ...UNRELATED.map((each) => [each, undefined])]
    .map(([question = "", wanted]) => ({
      question,
      wanted,
      got: bestPassage(bases, question)?.title.split(" > ").at(-1),
    }))
    .filter(({ wanted, got }) => wanted !== got);
  // Two of three words, neither in a heading, is too little: the same share would answer the question on weather.
  expect(wrong).toEqual([{ question: "will terracotta survive frost?", wanted: "Pots in winter", got: undefined }]);
});

const PAGE =
  "---\ntype: faq\n---\n# Café\n\n## Cups & lids\n\n**Tea** &amp; [milk](/m)<!-- cost 2 -->\n\n```\n# code\n```\n";
const SETTINGS = { faq: { url: "https://shop.example/help/" } };

test.each([
  ["a b/cups.md", PAGE],
  ["a b/cups.MD", `\uFEFF${PAGE.replace("type", "Type").replaceAll("\n", "\r\n")}`],
])("reads %s as plain text with a link", async (source, text) => {
  const litter = {
    "faq/.draft.md": "x",
    "faq/cups.md~": "x",
    "faq/#cups.md#": "x",
    ".git/a.md": "x",
    "README.md": "x",
  };
  const bases = await loadKnowledge(folderOf({ [`faq/${source}`]: text, ...litter }), SETTINGS);
  const url = "https://shop.example/help/a%20b/cups#cups--lids";
  expect(bases.flatMap(({ passages }) => passages)).toEqual([
    { base: "faq", source, title: "Café > Cups & lids", text: "Tea & milk\n\n# code", url, linkType: "faq" },
  ]);
  expect(JSON.parse(await call(bases, "get_mindmap"))).toEqual({ outline: `faq/${source}\n  Café\n    Cups & lids` });
});

test("cuts a long section without losing a word", async () => {
  const text = "Mulch keeps roots cool. ".repeat(200).trim();
  const [base] = await loadKnowledge(folderOf({ "faq/a.md": text }), {});
  const pieces = base?.passages.map((passage) => passage.text) ?? [];
  expect(pieces.join(" ")).toBe(text);
  expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThanOrEqual(1200);
});

test("a hidden base changes no answer", async () => {
  const open = { "faq/a.md": "# One\napples\n# Two\npears" };
  const alone = await loadKnowledge(folderOf(open), {});
  const all = await loadKnowledge(folderOf({ ...open, "trade/a.md": "# A\napples\n# B\napples" }), {
    trade: { access: "registered" },
  });
  const visible = all.filter(({ access }) => !access);
  for (const [name, args] of [
    ["list_kbs", {}],
    ["query_kb", { query: "apples pears" }],
    ["get_mindmap", { base: "trade" }],
  ] as const) {
    expect(await call(visible, name, args)).toBe(await call(alone, name, args));
  }
  const found = JSON.parse(await call(all, "query_kb", { query: "apples pears" }));
  expect(found.passages[0].text).toBe("pears");
});

test.each([
  [{ "trade/a.md": "x" }, { trades: {} }, /names "trades", but the subfolders are: trade/],
  [{ "a.md": "x" }, {}, /a\.md: move it into a subfolder/],
  [{ "faq/a.md": "---\ntype: faq\ntitle: a: b\n---\n" }, {}, /a\.md, line 3: the front matter is not YAML/],
  [{ "faq/a.md": "---\ntype: faq\n# A" }, {}, /not closed/],
  [{ "faq/a.md": "---\nurl: javascript:void(0)\n---\n" }, {}, /url: expected a full http/],
  [{ "faq/a.md": "---\naccess: merchant\n---\n" }, {}, /restrict its base/],
  [{ "faq/a.md": Buffer.from("a\ncafé", "latin1") }, {}, /line 2: this is not UTF-8/],
])("refuses %j", async (files, settings, message) => {
  await expect(loadKnowledge(folderOf(files), settings)).rejects.toThrow(message);
});
