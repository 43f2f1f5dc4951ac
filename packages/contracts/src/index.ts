export type { ContractCase } from "./case.ts";
export { type ShopFixture, shopContract } from "./shop.ts";
