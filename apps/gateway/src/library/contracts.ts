// The entry `tillgate/contracts`: what every Shop, Store and PaymentProcessor must do.
export * from "@tillgate/contracts";
