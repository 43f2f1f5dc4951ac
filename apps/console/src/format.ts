// Figures and names as a merchant reads them.

import type { MerchantOrder } from "@tillgate/admin-api";
import type { QuantityUnit, Total } from "@tillgate/protocol";
import { findTotal, formatAmount } from "@tillgate/protocol/money";
import { formatQuantity } from "@tillgate/protocol/units";

export const money = (amount: number, currency: string): string => formatAmount(amount, currency, navigator.language);

export const amountOf = (quantity: number, unit: QuantityUnit | undefined): string =>
  formatQuantity(quantity, unit, navigator.language);

export const count = (value: number): string => value.toLocaleString();

export const dayName = (day: string): string =>
  new Date(day).toLocaleDateString(undefined, { month: "short", day: "numeric", timeZone: "UTC" });

export function sentence(code: string): string {
  return code.charAt(0).toUpperCase() + code.slice(1).replaceAll("_", " ");
}

const TRANSPORTS = new Map(
  Object.entries({ rest: "REST", mcp: "MCP", a2a: "A2A", page: "Shop page", handoff: "Hand-off" }),
);

export const transportName = (transport = "unknown"): string => TRANSPORTS.get(transport) ?? sentence(transport);

/** Only the usual path is left out: two platforms can share a host. */
export function platformName(platform = "guest"): string {
  if (platform === "guest") return "Guests";
  if (platform === "other") return "Others";
  return platform.replace(/^https?:\/\//, "").replace(/\/\.well-known\/ucp$/, "");
}

export const totalIn = (totals: readonly Total[] = []): number => findTotal(totals) ?? 0;

export const buyerName = ({ buyer }: MerchantOrder): string =>
  [buyer?.first_name, buyer?.last_name].filter(Boolean).join(" ");
