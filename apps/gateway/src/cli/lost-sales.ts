// `tillgate lost-sales`: why agents did not buy.
import type { EmptySearch, Loss, LostCase, LostCause, LostSalesView } from "@tillgate/admin-api";
import { countryName, formatAmount } from "@tillgate/protocol";
import type { Command } from "commander";
import { type AdminFlags, callAdmin, print, withAdminOptions } from "./admin-client.ts";
import { minute, type Row, table } from "./output.ts";

const amountsOf = ({ amounts }: Loss): string =>
  amounts.map(({ amount, currency }) => formatAmount(amount, currency)).join(" and ") || "not priced";

function caseRow(lost: LostCase): Row {
  const { item, country, code, platform, proven } = lost;
  const goods = item && `${item.title ?? "Unknown item"} (${item.id ?? "id not kept"})`;
  const isClaimed = !proven && platform !== "guest" && platform !== "other";
  return [
    "",
    String(lost.count),
    amountsOf(lost),
    [goods, country && countryName(country, "en"), code].filter(Boolean).join(", ") || "-",
    isClaimed ? `${platform} (unproven)` : platform,
    `last ${minute(lost.last_at)}, request ${lost.last_request_id}`,
  ];
}

function causeLines(cause: LostCause): string[] {
  const { title, count, cure, cases } = cause;
  return ["", `${title}: ${count} lost, ${amountsOf(cause)}`, `  ${cure}`, ...table(cases.map(caseRow))];
}

function searchRow({ count, query, filtered }: EmptySearch): Row {
  const words = query === undefined ? "others, whose words were not kept" : `"${query}"`;
  return ["", String(count), filtered ? `${words}, with a filter` : words];
}

export function addLostSalesCommand(program: Command): void {
  withAdminOptions(program.command("lost-sales"))
    .description("show why agents did not buy, and the searches that found nothing")
    .option("--days <number>", "how many days, up to 365 and ending with today", "30")
    .action(async (flags: AdminFlags & { days: string }) => {
      const answer = await callAdmin<LostSalesView>(flags, `/lost-sales?${new URLSearchParams({ days: flags.days })}`);
      const { from, to, causes, searches } = answer;
      print(flags, answer, [
        `${causes.length > 0 ? "Lost sales" : "No sale was lost to an obstacle"} from ${from} to ${to}, in UTC.`,
        ...causes.flatMap(causeLines),
        ...(searches.length > 0 ? ["", "Searches that found nothing, in the last 30 days at most:"] : []),
        ...table(searches.map(searchRow)),
      ]);
    });
}
