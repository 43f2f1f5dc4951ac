// The cart capability's operations.
import { CART } from "../capabilities.ts";
import { Cart, CartRequest } from "../schemas/cart.ts";
import { defineContract } from "./contract.ts";

const cart = {
  capability: CART,
  resource: "cart",
  access: "cart",
  seldomUsed: ["quantity_unit", "buyer", "consent", "context"],
  output: Cart,
} as const;

export const createCart = defineContract({
  ...cart,
  name: "create_cart",
  title: "Start a cart",
  description: "Collects items while the buyer is choosing. Totals lack shipping. To buy at once, use create_checkout.",
  route: { method: "POST", path: "/carts" },
  effect: "create",
  input: CartRequest,
});

export const getCart = defineContract({
  ...cart,
  name: "get_cart",
  title: "Read a cart",
  description: "Returns a cart, unless it has expired or been canceled or bought.",
  route: { method: "GET", path: "/carts/{id}" },
  effect: "read",
});

export const updateCart = defineContract({
  ...cart,
  name: "update_cart",
  title: "Change a cart",
  description: "Replaces a cart's contents: what is left out is removed.",
  route: { method: "PUT", path: "/carts/{id}" },
  effect: "update",
  input: CartRequest,
});

export const cancelCart = defineContract({
  ...cart,
  name: "cancel_cart",
  title: "Discard a cart",
  description: "Discards a cart for good. Its checkout stays open.",
  route: { method: "POST", path: "/carts/{id}/cancel" },
  effect: "finalize",
});
