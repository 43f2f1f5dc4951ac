// How a connector says that the shop will not take an order.
import type { Refusal } from "@tillgate/operations";

export const refusal = (code: string, content: string): Refusal => ({ refused: { code, content } });

export const DECLINED = refusal("not_allowed", "The shop did not accept this order, and nothing was charged.");
