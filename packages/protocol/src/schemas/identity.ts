// Identity linking on the wire: the scopes that UCP defines.
import { CHECKOUT, ORDER } from "../capabilities.ts";

export const ORDER_READ = `${ORDER}:read`;
export const CHECKOUT_MANAGE = `${CHECKOUT}:manage`;
