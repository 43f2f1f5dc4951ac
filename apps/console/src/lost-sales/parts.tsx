// What the pages say of a lost sale: its item or country, its platform, and its amounts.
import type { Loss, LostCase, Subject } from "@tillgate/admin-api";
import type { JSX } from "preact";
import { money, platformName } from "../format.ts";

const COUNTRIES = new Intl.DisplayNames("en", { type: "region" });

export function subjectName({ item, country, code }: Subject & { code?: string }): string {
  const goods = item && (item.title ? `${item.title} (${item.id})` : `Unknown item (${item.id ?? "id not kept"})`);
  return [goods, country && COUNTRIES.of(country), code].filter(Boolean).join(", ");
}

export function Unproven(): JSX.Element {
  return (
    <span class="badge plain" title="The caller gave this name, and did not prove it.">
      Unproven
    </span>
  );
}

export function Platform({ of: { platform, proven } }: { of: LostCase }): JSX.Element {
  return (
    <>
      {platformName(platform)} {!proven && platform !== "guest" && platform !== "other" && <Unproven />}
    </>
  );
}

/** One line for each currency, since they cannot be added. */
export function Amounts({ of: { amounts } }: { of: Loss }): JSX.Element {
  return (
    <>
      {amounts.length === 0 && "Not priced"}
      {amounts.map(({ amount, currency }) => (
        <div key={currency}>{money(amount, currency)}</div>
      ))}
    </>
  );
}
