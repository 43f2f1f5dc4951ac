// The package's entry: `import { createGateway } from "tillgate"`.

export type { SalesRow } from "@tillgate/admin-api";
export type {
  Authorization,
  AuthorizationRequest,
  AuthorizedPayment,
  Basket,
  BasketLine,
  Call,
  CapabilityModule,
  Catalog,
  CatalogFilters,
  CatalogPage,
  CatalogProduct,
  CatalogSearch,
  CatalogVariant,
  Declined,
  Email,
  Fee,
  Kind,
  Listing,
  Logger,
  Mailer,
  NeedsBuyer,
  NewOrder,
  Note,
  OrderFacts,
  OrderFeed,
  Payment,
  PaymentHandler,
  PaymentNotice,
  PaymentProcessor,
  PaymentReceipt,
  PlacedOrder,
  Quote,
  QuotedDiscount,
  QuotedLine,
  Records,
  Refund,
  Refusal,
  RejectedCode,
  Sale,
  SessionExtension,
  Shipment,
  ShippingOption,
  Shop,
  ShopOrder,
  Store,
  StoredRecord,
  Watcher,
  Write,
} from "@tillgate/operations";
export {
  Conflict,
  Failure,
  factsOf,
  implement,
  notFound,
  SALES_PLATFORMS_A_DAY,
  sessionExtension,
} from "@tillgate/operations";
export { sandbox } from "@tillgate/payments-sandbox";
export { stripeProcessor, stripeSettings } from "@tillgate/payments-stripe";
export type { Buyer, Credential, Instrument, JsonObject, PostalAddress } from "@tillgate/protocol";
export { defineContract, errorMessage, Fault, warningMessage } from "@tillgate/protocol";
export type { BackEnd } from "@tillgate/shop-remote";
export { z } from "zod";
export type { ExtensionKit } from "../config/kit.ts";
export { SetupError } from "../setup-error.ts";
export { createGateway, type GatewayApp } from "./create-gateway.ts";
export { type KeyedOrdersOptions, keyedOrders } from "./keyed-orders.ts";
export type { Extension, GatewayOptions } from "./options.ts";
export { type OpenStore, openPostgresStore, openSqliteStore } from "./stores.ts";
