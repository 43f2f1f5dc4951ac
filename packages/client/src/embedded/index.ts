// The host's half of UCP's Embedded Protocol. It runs in a browser, so it may import only types from outside this folder.
export type { Cart, Checkout, Message, PostalAddress } from "../types.ts";
export * from "./action.ts";
export { cartHost, checkoutHost } from "./capabilities.ts";
export {
  embedCart,
  embedCheckout,
  type FramedAction,
  type FramedSession,
  type FrameOptions,
  presentAction,
} from "./frame.ts";
export { canEmbed } from "./launch.ts";
export { EmbeddedError } from "./rpc.ts";
export type * from "./types.ts";
