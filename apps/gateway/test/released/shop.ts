// A shop of one's own. It keeps everything in memory, where a real one has a database.
import type { Basket, BasketLine, PlacedOrder, Quote, Refusal, Sale, Shop } from "tillgate";

const PRODUCTS = new Map([
  ["tea", { title: "Green tea", price: 900, stock: 40 }],
  ["pot", { title: "Teapot", price: 3200, stock: 5 }],
]);

const POST = { id: "post", title: "Post", price: 500 };

interface Entry {
  lines: BasketLine[];
  state: "held" | "released" | "placed" | "paid" | "canceled";
  order?: PlacedOrder;
}

const refusal = (code: string, content: string): Refusal => ({ refused: { code, content } });

const countOf = (itemId: string, lines: BasketLine[]): number =>
  lines.reduce((count, line) => count + (line.itemId === itemId ? line.quantity : 0), 0);

export class TeaShop implements Shop {
  /** By the sale's key, which is what makes each call safe to repeat. */
  readonly #sales = new Map<string, Entry>();
  readonly #orders = new Map<string, Entry>();

  inStock(itemId: string): number {
    const live = [...this.#sales.values()].filter(({ state }) => state !== "released" && state !== "canceled");
    return (
      (PRODUCTS.get(itemId)?.stock ?? 0) -
      countOf(
        itemId,
        live.flatMap(({ lines }) => lines),
      )
    );
  }

  async quote({ lines: wanted, destination, shippingOptionId = POST.id, fees }: Basket): Promise<Quote> {
    const lines = wanted.flatMap((line, index) => {
      const product = PRODUCTS.get(line.itemId);
      if (!product) return [];
      const left = Math.max(0, this.inStock(line.itemId) - countOf(line.itemId, wanted.slice(0, index)));
      return {
        ...line,
        title: product.title,
        unitPrice: product.price,
        subtotal: product.price * line.quantity,
        requiresShipping: true,
        available: left < line.quantity ? left : undefined,
      };
    });
    const shippingOptions = destination?.address_country === "US" ? [POST] : [];
    const shipping = shippingOptions.find(({ id }) => id === shippingOptionId);
    const amounts = [...lines.map(({ subtotal }) => subtotal), ...fees.map(({ amount }) => amount)];
    const total = amounts.reduce((sum, amount) => sum + amount, shipping?.price ?? 0);
    return { currency: "USD", lines, shippingOptions, shipping, fees, tax: 0, total };
  }

  async reserve({ key, basket: { lines } }: Sale): Promise<Refusal | undefined> {
    const known = this.#sales.get(key);
    if (known) return known.state === "released" ? refusal("not_allowed", "This attempt was given up.") : undefined;
    if (lines.some(({ itemId }) => countOf(itemId, lines) > this.inStock(itemId))) {
      return refusal("out_of_stock", "An item has sold out.");
    }
    this.#sales.set(key, { lines, state: "held" });
    return undefined;
  }

  async release({ key }: Sale): Promise<void> {
    if (!this.#sales.get(key)?.order) this.#sales.set(key, { lines: [], state: "released" });
  }

  async placeOrder({ key }: Sale): Promise<PlacedOrder | Refusal> {
    const sale = this.#sales.get(key);
    if (sale?.state === "held") {
      sale.state = "placed";
      sale.order = { id: crypto.randomUUID(), label: `T-${this.#orders.size + 1}` };
      this.#orders.set(sale.order.id, sale);
    }
    return sale?.order ?? refusal("not_allowed", "Nothing is held for this order.");
  }

  async markPaid(orderId: string): Promise<void> {
    const sale = this.#orders.get(orderId);
    if (sale?.state === "placed") sale.state = "paid";
  }

  async cancelOrder(orderId: string): Promise<void> {
    const sale = this.#orders.get(orderId);
    if (sale) sale.state = "canceled";
  }
}
