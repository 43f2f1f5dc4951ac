// The loyalty extension, on the shop's program or else on the gateway's own.
import { CART, CATALOG_LOOKUP, CATALOG_SEARCH, CHECKOUT, LOYALTY } from "@tillgate/protocol";
import type { CapabilityModule } from "../../kernel/module.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import { inCatalog } from "./catalog.ts";
import { keepingLedger, reportingToShop } from "./orders.ts";
import { inSale } from "./sale.ts";

/** The discount extension is then offered to explain them, even by a shop that has no codes. */
export const hasOwnMemberPrices = ({ business }: Pick<Runtime, "business">): boolean =>
  business.loyalty?.tiers.some(({ partsPerMillionOff }) => partsPerMillionOff) ?? false;

export function loyaltyModules({ business, shop }: Pick<Runtime, "business" | "shop">): CapabilityModule[] {
  if (!shop.loyalty && !business.loyalty) return [];
  return [
    {
      name: LOYALTY,
      extensions: { [CATALOG_SEARCH]: inCatalog, [CATALOG_LOOKUP]: inCatalog, [CART]: inSale, [CHECKOUT]: inSale },
      ...(shop.loyalty ? shop.loyalty.recordPoints && reportingToShop : keepingLedger),
    },
  ];
}
