export { type MedusaSettings, medusaSettings } from "./settings.ts";
export { openMedusaShop } from "./shop.ts";
