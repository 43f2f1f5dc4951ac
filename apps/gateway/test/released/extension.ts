// A module that uses each thing that a module could: hooks, a guard, a seal, the shop and the store.
import {
  type Call,
  type CapabilityModule,
  defineContract,
  type ExtensionKit,
  errorMessage,
  Failure,
  implement,
  notFound,
  type Quote,
  type SessionExtension,
  sessionExtension,
  warningMessage,
  z,
} from "tillgate";

const NAME = "com.example.courier";
export const KIT: ExtensionKit = {
  z,
  defineContract,
  implement,
  sessionExtension,
  Failure,
  notFound,
  errorMessage,
  warningMessage,
};

export function courier({ z, defineContract, implement, sessionExtension }: ExtensionKit): CapabilityModule {
  const common = { capability: NAME, resource: "courier", access: "catalog", effect: "read", description: "" } as const;
  const estimate = defineContract({
    ...common,
    name: "estimate",
    title: "Estimate",
    route: { method: "GET", path: "/estimates/{id}" },
    output: z.object({ prices: z.array(z.int()) }),
  });
  const label = defineContract({
    ...common,
    name: "label",
    title: "Label",
    route: { method: "GET", path: "/labels/{id}" },
    output: z.object({ town: z.string().optional(), service: z.string().optional(), paid_by: z.string().optional() }),
  });

  const session: SessionExtension = sessionExtension({
    request: z.object({ courier: z.object({ service: z.string() }).optional() }),
    response: z.object({ courier: z.object({ postage: z.int().optional(), tax: z.int().optional() }) }),
    accept: ({ courier }) => courier ?? { service: "post" },
    basket: ({ service }) => ({ shippingOptionId: service, fees: [{ title: "Signature", amount: 150 }] }),
    present: (_, { shipping, tax }: Quote) => ({ members: { courier: { postage: shipping?.price, tax } } }),
    guard: {
      request: z.object({ adult: z.boolean().optional() }),
      approve: async ({ request }) =>
        (request as { adult?: boolean }).adult ? { service: "post" } : new Failure(errorMessage("age", "Adults only.")),
    },
  });

  return {
    name: NAME,
    version: "2026-12-01",
    schema: "https://example.com/courier.json",
    extends: ["dev.ucp.shopping.checkout"],
    session,
    seal: async ({ id }, { business }) => ({ stamp: `${business.name} ${id}` }),
    operations: [
      implement(estimate, async ({ id, runtime }: Call) => {
        const lines = [{ id: "1", itemId: "tea", quantity: 1 }];
        const { shippingOptions } = await runtime.shop.quote({ lines, destination: { address_country: id }, fees: [] });
        return { prices: shippingOptions.map(({ price }) => price) };
      }),
      implement(label, async ({ id = "", runtime }) => {
        const order = await runtime.store.get("orders", id);
        if (!order) return notFound("order");
        const { destination, quote, payment } = order;
        return { town: destination?.address_locality, service: quote.shipping?.title, paid_by: payment?.handlerId };
      }),
    ],
  };
}
