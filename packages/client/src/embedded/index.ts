// The host's half of UCP's Embedded Protocol. It runs in a browser, so it may import only types from outside this folder.
export type { Cart, Checkout, Message, PostalAddress } from "../types.ts";
export { cartHost, checkoutHost } from "./capabilities.ts";
export { embedCart, embedCheckout, type FramedSession, type FrameOptions } from "./frame.ts";
export { canEmbed } from "./launch.ts";
export { EmbeddedError } from "./rpc.ts";
export type * from "./types.ts";
