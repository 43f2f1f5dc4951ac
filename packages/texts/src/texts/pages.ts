// The buyer's pages.
import { PAGE_ACTION } from "./pages/action.ts";
import { PAGE_BASKET } from "./pages/basket.ts";
import { PAGE_CHECKOUT } from "./pages/checkout.ts";
import { PAGE_FRAME } from "./pages/frame.ts";
import { PAGE_ORDER } from "./pages/order.ts";

export const PAGES = { ...PAGE_FRAME, ...PAGE_BASKET, ...PAGE_CHECKOUT, ...PAGE_ORDER, ...PAGE_ACTION };
