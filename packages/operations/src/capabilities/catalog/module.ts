// The two catalog capabilities, on whichever catalog the shop has.
import { CATALOG_LOOKUP, CATALOG_SEARCH, getProduct, lookupCatalog, searchCatalog } from "@tillgate/protocol";
import { type CapabilityModule, implement } from "../../kernel/module.ts";
import type { Catalog } from "../../ports/catalog.ts";
import { detail } from "./detail.ts";
import { lookup } from "./lookup.ts";
import { statingPolicies } from "./policies.ts";
import { search } from "./search.ts";

export function catalogModules(catalog: Catalog): CapabilityModule[] {
  return [
    {
      name: CATALOG_SEARCH,
      operations: [implement(searchCatalog, (call) => search(catalog, call))].map(statingPolicies),
    },
    {
      name: CATALOG_LOOKUP,
      operations: [
        implement(lookupCatalog, (call) => lookup(catalog, call)),
        implement(getProduct, (call) => detail(catalog, call)),
      ].map(statingPolicies),
    },
  ];
}
