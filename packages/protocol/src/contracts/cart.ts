// The cart capability's operations.
import { CART } from "../capabilities.ts";
import { Cart, CartRequest } from "../schemas/cart.ts";
import { defineContract } from "./contract.ts";

const cart = { capability: CART, resource: "cart", access: "cart", output: Cart } as const;

export const createCart = defineContract({
  ...cart,
  name: "create_cart",
  title: "Start a cart",
  description:
    "Starts a cart, for collecting items while the buyer is still choosing. Its totals are estimates without " +
    "shipping. To buy it, call create_checkout with cart_id. To buy at once, skip the cart.",
  route: { method: "POST", path: "/carts" },
  effect: "create",
  input: CartRequest,
});

export const getCart = defineContract({
  ...cart,
  name: "get_cart",
  title: "Read a cart",
  description: "Returns a cart. One that has expired, or has been canceled or bought, is not_found.",
  route: { method: "GET", path: "/carts/{id}" },
  effect: "read",
});

export const updateCart = defineContract({
  ...cart,
  name: "update_cart",
  title: "Change a cart",
  description:
    "Replaces the contents of a cart and prices it again. Send all line_items that should stay: what is left " +
    "out is removed.",
  route: { method: "PUT", path: "/carts/{id}" },
  effect: "update",
  input: CartRequest,
});

export const cancelCart = defineContract({
  ...cart,
  name: "cancel_cart",
  title: "Discard a cart",
  description: "Discards a cart for good, and returns it one last time. A checkout made from it stays open.",
  route: { method: "POST", path: "/carts/{id}/cancel" },
  effect: "finalize",
});
