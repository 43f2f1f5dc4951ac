import { join } from "node:path";
import { type Catalog, type CatalogProduct, categoryKeysOf } from "@tillgate/operations";
import { ToolRegistry } from "@tillgate/tools";
import { expect, test } from "vitest";
import { EXAMPLE, folderOf } from "../../test/folders.ts";
import type { AssistantContext } from "../tool.ts";
import { graphTool, loadRelations } from "./index.ts";

const load = (text: string) => loadRelations(join(folderOf({ "r.csv": text }), "r.csv"));

test.each([
  'subject,relation,object,note\nlid,goes_with,"12"" pot",Snug\n',
  '\uFEFFMy relations;;\r\n\r\nObject; Subject ;RELATION;Notes\r\n;;;\r\n12" pot;lid;Goes with;Snug\r\n\r\n',
  'subject\trelation\tobject\tnote\rlid\tgoes-with\t12" pot\tSnug',
])("reads %j", async (text) => {
  expect(await load(text)).toEqual([{ subject: "lid", relation: "goes_with", object: '12" pot', note: "Snug" }]);
});

test.each([
  ["a,b,c\n", /r\.csv: none of the first 30 lines/],
  ["subject,relation,object\n\na,,c\n", /line 3: the relation is empty/],
  ["subject,relation,object\na,b,c,d\n", /line 2: the row has more values/],
  ['subject,relation,object\na,b,"c\nd,e,f\n', /line 2: a quoted value is not closed/],
  ['subject,relation,object\na,b,"c\nd,e,"f"\n', /line 2: a quoted value is not closed/],
])("refuses %j", async (text, message) => {
  await expect(load(text)).rejects.toThrow(message);
});

const product = (id: string, title: string, more: Partial<CatalogProduct> = {}): CatalogProduct => ({
  id,
  title,
  categories: [],
  tags: [],
  imageUrls: [],
  variants: [{ id, options: [], price: 1, available: true }],
  ...more,
});
const products = [
  product("terracotta-pot", "Terracotta pot", {
    brand: "Clayworks",
    variants: [{ id: "pot-s", options: [{ name: "Size", value: "Small" }], price: 1, available: true }],
  }),
  product("cold-frame", "Cedar cold frame"),
  ...Array.from({ length: 80 }, (_, at) => product(`bulb-${at}`, `Bulb ${at}`, { categories: ["Plants > Bulbs"] })),
];
const catalog: Catalog = {
  find: async (ids) =>
    products.filter(({ id, variants }) => ids.includes(id) || variants.some((each) => ids.includes(each.id))),
  search: async ({ query = "", filters, limit }) => ({
    products: products
      .filter(({ title, brand }) => `${title} ${brand}`.toLowerCase().includes(query.toLowerCase()))
      .filter(({ categories }) => filters.categories?.some((key) => categoryKeysOf(categories).includes(key)) ?? true)
      .slice(0, limit),
  }),
};

async function ask(args: object, sources: { catalog?: Catalog } = { catalog }) {
  const registry = new ToolRegistry<AssistantContext>();
  const relations = await loadRelations(join(EXAMPLE, "relations.csv"));
  registry.register("builtin", { description: "", tools: [graphTool({ relations, ...sources })] });
  const answer = JSON.parse(await registry.call("builtin__query_knowledge_graph", JSON.stringify(args)));
  return {
    ...answer,
    facts: answer.facts.map((fact: Record<string, string>) => `${fact.subject} ${fact.relation} ${fact.object}`),
  };
}

test("resolves a name, and follows a relation backwards", async () => {
  expect(await ask({ entity: "cold frame", relation: "Fits" })).toEqual({
    facts: ["terracotta-pot fits cold-frame"],
    titles: { "terracotta-pot": "Terracotta pot", "cold-frame": "Cedar cold frame" },
  });
  expect((await ask({ entity: "cold frame", direction: "out" })).facts).toEqual([]);
  expect((await ask({ entity: "cold frame", relation: "holds" })).otherRelations).toEqual(["fits"]);
});

test("an item has its product's facts and its own options", async () => {
  const { facts, titles } = await ask({ entity: "pot-s" });
  expect(facts).toEqual(expect.arrayContaining(["terracotta-pot fits cold-frame", "pot-s option Size: Small"]));
  expect(titles["pot-s"]).toBe("Terracotta pot, Small");
});

test("finds a brand's products, and bounds a category's", async () => {
  expect((await ask({ entity: "clayworks", direction: "in" })).facts).toContain("terracotta-pot brand Clayworks");
  const { facts, truncated } = await ask({ entity: "Plants" });
  expect([facts.length, truncated]).toEqual([50, true]);
});

test("goes two steps, and works without a catalog", async () => {
  expect((await ask({ entity: "tomato-seeds", direction: "out", depth: 2 }, {})).facts).toEqual([
    "tomato-seeds grows_in terracotta-pot",
    "terracotta-pot fits cold-frame",
  ]);
  expect((await ask({ entity: "Seedlings" }, {})).facts).toEqual(["watering-can used_for watering seedlings"]);
});
