export type { ContractCase } from "./case.ts";
export { type PaymentDetails, type PaymentsFixture, paymentsContract, type Tender } from "./payments.ts";
export { type ShopFixture, shopContract } from "./shop.ts";
export { type StoreFixture, storeContract } from "./store.ts";
