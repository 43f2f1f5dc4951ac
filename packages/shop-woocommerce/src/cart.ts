// Carts of the Store API. Each is a session that the store keeps for two days, so quotes share a few.
import { unreachable } from "@tillgate/shop-remote";
import { type Api, Rejection, rejectionIn } from "./api.ts";

/** The most that WooCommerce takes in one batch. */
const BATCH = 25;

export const CART_FIELDS = "items,coupons,fees,totals,needs_shipping,shipping_rates,errors,payment_methods";

/** Amounts are whole numbers as text, with as many decimals as the store is set to. */
export interface CartItem {
  key: string;
  name: string;
  quantity: number;
  quantity_limits: { maximum: number };
  prices: { price: string };
  totals: Record<"line_subtotal" | "line_subtotal_tax" | "line_total" | "line_total_tax", string>;
}

export interface ShippingRate {
  rate_id: string;
  method_id: string;
  name: string;
  description: string;
  delivery_time: string;
  price: string;
  taxes: string;
  selected: boolean;
}

export interface Cart {
  items: CartItem[];
  coupons: { code: string; discount_type: string; totals: Record<"total_discount" | "total_discount_tax", string> }[];
  fees: { name: string; totals: Record<"total" | "total_tax", string> }[];
  totals: Record<"total_price" | "total_tax", string> &
    Record<"total_shipping" | "total_shipping_tax", string | null> & {
      currency_code: string;
      currency_minor_unit: number;
      /** Empty if the store shows its tax as one sum. */
      tax_lines: { name: string; price: string; rate: string }[];
    };
  needs_shipping: boolean;
  shipping_rates: { package_id: number | string; shipping_rates: ShippingRate[] }[];
  errors: { code: string; message: string }[];
  payment_methods: string[];
}

export interface Step {
  method: "POST" | "DELETE";
  /** Below the Store API's root, with its query. */
  path: string;
  body?: object;
}

export const EMPTY: Step = { method: "DELETE", path: "/cart/items" };

/** Takes the steps in turn, on an empty cart. Each has its answer, or the store's rejection. */
export type RunSteps = (steps: readonly Step[]) => Promise<unknown[]>;

export async function newCartToken(store: Api): Promise<string> {
  const { headers } = await store.send({ method: "GET", path: "/cart", query: { _fields: "items_count" } });
  const token = headers.get("cart-token");
  if (!token) throw unreachable(new Error("The store gave no Cart-Token. Its cache or firewall must pass that on."));
  return token;
}

export async function runIn(store: Api, token: string, steps: readonly Step[]): Promise<unknown[]> {
  const [left, answers] = [[EMPTY, ...steps], [] as unknown[]];
  while (left.length > 0) {
    const some = left.splice(0, BATCH);
    const { json } = await store.send<{ responses: { status: number; body: unknown }[] }>({
      method: "POST",
      path: "/batch",
      headers: { "cart-token": token },
      body: { requests: some.map((step) => ({ ...step, path: `/wc/store/v1${step.path}` })) },
      repeatable: answers.length === 0,
    });
    for (const [index, { status, body }] of json.responses.entries()) {
      const answer = status < 300 ? body : new Rejection(some[index]?.path ?? "", { status, json: body });
      if (status >= 500) throw unreachable(answer);
      answers.push(answer);
    }
  }
  const [emptied, ...others] = answers;
  if (emptied instanceof Rejection) throw unreachable(emptied);
  return others;
}

/**
 * Each run begins and ends with an empty cart. So it owes nothing to the buyer before it, and leaves nothing for a
 * plug-in to take for an abandoned cart.
 */
export function sharedCarts(store: Api): RunSteps {
  const idle: string[] = [];

  async function runInIdle(steps: readonly Step[]): Promise<unknown[]> {
    const used = idle.pop();
    const token = used ?? (await newCartToken(store));
    try {
      const answers = await runIn(store, token, [...steps, EMPTY]);
      idle.push(token);
      return answers;
    } catch (error) {
      // The store asks for a nonce once a token has run out.
      const hasRunOut = rejectionIn(error)?.code === "woocommerce_rest_missing_nonce";
      if (hasRunOut && used) return runInIdle(steps);
      if (!hasRunOut) idle.push(token);
      throw error;
    }
  }
  return runInIdle;
}
