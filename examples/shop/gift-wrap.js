// An extension of the checkout, with one operation of its own. See docs/extending.md.
const NAME = "com.example.gift_wrap";
const PAPERS = [
  { id: "kraft", title: "Kraft paper and twine", price: 300 },
  { id: "botanical", title: "Botanical print", price: 450 },
];

export default function giftWrap({ z, defineContract, implement, saleExtension }) {
  const members = z.object({
    gift_wrap: z
      .object({ paper: z.enum(PAPERS.map(({ id }) => id)), note: z.string().max(200).optional() })
      .optional()
      .describe("Wraps the order as a gift, for a fee."),
  });

  const listPapers = defineContract({
    name: "list_gift_papers",
    title: "List gift papers",
    description: "Lists the papers that a checkout's gift_wrap.paper can name, with their prices.",
    capability: NAME,
    resource: "gift_wrap",
    route: { method: "GET", path: "/gift-papers" },
    access: "catalog",
    effect: "read",
    output: z.object({ papers: z.array(z.object({ id: z.string(), title: z.string(), price: z.int() })) }),
  });

  return {
    name: NAME,
    version: "2026-12-01",
    spec: "https://example.com/ucp/gift_wrap",
    schema: "https://example.com/ucp/gift_wrap.json",
    operations: [implement(listPapers, async () => ({ papers: PAPERS }))],
    extensions: {
      "dev.ucp.shopping.checkout": saleExtension({
        request: members,
        response: members,
        accept: (request) => request.gift_wrap,
        basket: ({ paper }) => ({
          fees: [{ title: "Gift wrap", amount: PAPERS.find(({ id }) => id === paper).price }],
        }),
        present: (choice) => ({ members: { gift_wrap: choice } }),
      }),
    },
  };
}
