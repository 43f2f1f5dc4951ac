// A whole feature in one file: a member on each resource, a route, a record kind, a job and a setting.
const NAME = "com.example.care";
const UCP = "dev.ucp.shopping";

export default function care({ z, settings, answerExtension, saleExtension, defineContract, implement, Fault }) {
  const { advice } = settings(z.strictObject({ advice: z.string().default("Dust weekly") }));
  const notes = (runtime) => runtime.collection(`${NAME}.notes`);

  const Care = z.object({ care: z.string() });
  const inCatalog = answerExtension({
    request: z.object({ care_level: z.enum(["basic", "full"]).optional() }),
    response: z.object({ products: z.array(Care.partial()).optional(), product: Care.partial().optional() }),
    async addTo({ products, product }, { request, runtime }) {
      const careOf = async ({ id }) => ({
        care: `${request.care_level ?? "basic"}: ${(await notes(runtime).read(id)) ?? advice}`,
      });
      return {
        members: product ? { product: await careOf(product) } : { products: await Promise.all(products.map(careOf)) },
      };
    },
  });
  const inSale = saleExtension({
    request: z.object({ care_plan: z.object({ years: z.int().min(1) }).optional() }),
    response: z.object({ care_plan: z.object({ years: z.int(), covers: z.int() }).optional() }),
    accept: (request) => request.care_plan,
    basket: ({ years }) => ({ fees: [{ title: "Care plan", amount: 100 * years }] }),
    present: (plan, { lines }) => ({ members: { care_plan: plan && { ...plan, covers: lines.length } } }),
  });

  const addNote = defineContract({
    name: "add_care_note",
    title: "Add a care note",
    description: "Sets a product's care note.",
    capability: NAME,
    resource: "care_note",
    route: { method: "PUT", path: "/care/{id}" },
    access: "checkout",
    effect: "update",
    input: Care,
    output: Care,
  });

  return {
    name: NAME,
    version: "2026-12-01",
    schema: "https://example.com/ucp/care.json",
    extensions: {
      [`${UCP}.catalog.search`]: inCatalog,
      [`${UCP}.catalog.lookup`]: inCatalog,
      [`${UCP}.cart`]: inSale,
      [`${UCP}.checkout`]: inSale,
      [`${UCP}.order`]: inSale,
    },
    operations: [
      implement(addNote, async ({ id, input, runtime, stage }) => {
        stage(await notes(runtime).prepare(id, () => input.care));
        return input;
      }),
    ],
    httpRoutes: [
      {
        method: "GET",
        path: "/care/{item}",
        async handle({ params, runtime }) {
          const note = await notes(runtime).read(params.item);
          if (!note) throw new Fault("not_found", "There is no note for that item.");
          return new Response(note);
        },
      },
    ],
    backgroundJobs: [
      { everyMs: 60_000, run: (runtime) => notes(runtime).update("bulb", (note) => note ?? "Let it cool") },
    ],
  };
}
