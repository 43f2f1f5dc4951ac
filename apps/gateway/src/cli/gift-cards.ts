// `tillgate gift-cards`: the running gateway's gift cards.
import type { GiftCardDetails, GiftCardView, NewGiftCard, OutstandingGiftCards, ShopView } from "@tillgate/admin-api";
import { formatAmount, parseAmount } from "@tillgate/protocol";
import type { Command } from "commander";
import { SetupError } from "../setup-error.ts";
import { type AdminFlags, addListing, callAdmin, print, withAdminOptions } from "./admin-client.ts";
import { minute, type Row, table } from "./output.ts";

function cardRow({ id, last_digits, state, balance, amount, held, currency, expires_at, note }: GiftCardView): Row {
  const money = (figure: number): string => formatAmount(figure, currency);
  const standing = `${money(balance)} of ${money(amount)}${held > 0 ? ` (${money(held)} held)` : ""}`;
  return [id, `ends in ${last_digits}`, state, standing, expires_at && `until ${minute(expires_at)}`, note];
}

function detailLines(card: GiftCardDetails): string[] {
  const money = (amount: number): string => formatAmount(amount, card.currency);
  const rows = card.entries.map(({ at, type, amount, balance, order }) => [
    minute(at),
    type,
    money(amount),
    money(balance),
    order,
  ]);
  return [
    ...table([cardRow(card)]),
    "",
    ...table([["Time", "Entry", "Change", "Balance", "Order"], ...rows]),
    ...(card.cursor ? [`More: --cursor ${card.cursor}`] : []),
  ];
}

/** A code is sent in a body, and never in a URL. */
async function pathOf(flags: AdminFlags, card: string): Promise<string> {
  const { id } = card.startsWith("gc_")
    ? { id: card }
    : await callAdmin<GiftCardView>(
        flags,
        "/gift-cards/find",
        { code: card },
        { ifUnanswered: "Nothing was changed." },
      );
  return `/gift-cards/${encodeURIComponent(id)}`;
}

type IssueFlags = AdminFlags & { currency?: string; expires?: string; note?: string };

async function issue(written: string, flags: IssueFlags): Promise<void> {
  const currency = flags.currency?.toUpperCase() ?? (await callAdmin<ShopView>(flags, "/shop")).currency;
  const amount = parseAmount(written, currency);
  if (!amount) throw new SetupError(`The amount must be a number of ${currency} above zero, without a symbol.`);
  const request = { amount, currency, expires_on: flags.expires, note: flags.note };
  const ifUnanswered = "If the list has a new card, disable it before you try again.";
  const card = await callAdmin<NewGiftCard>(flags, "/gift-cards", request, { ifUnanswered });
  print(flags, card, [...table([cardRow(card)]), "Copy its code now: it is not shown again.", card.code ?? ""]);
}

async function showOutstanding(flags: AdminFlags): Promise<void> {
  const answer = await callAdmin<{ outstanding: OutstandingGiftCards[] }>(flags, "/gift-cards/outstanding");
  const rows = answer.outstanding.map(({ currency, cards, active, held, expired, disabled }) => [
    currency,
    String(cards),
    ...[active, held, expired, disabled].map((amount) => formatAmount(amount, currency)),
  ]);
  const headings = ["Currency", "Cards", "Active", "Held", "Expired", "Disabled"];
  print(flags, answer, rows.length === 0 ? ["No gift cards."] : table([headings, ...rows]));
}

export function addGiftCardCommands(program: Command): void {
  const cards = program.command("gift-cards").description("issue, look up and disable gift cards");
  const subcommand = (name: string, description: string): Command =>
    withAdminOptions(cards.command(name).description(description));

  addListing(cards, "list", "list them, the newest first", "/gift-cards", "gift_cards", cardRow);
  subcommand("issue <amount>", "make a card, whose code is shown only this once")
    .option("--currency <code>", "one that the shop sells in (default: its own)")
    .option("--expires <day>", "the last day on which it pays, as YYYY-MM-DD")
    .option("--note <text>", "for you and your staff")
    .action(issue);
  subcommand("show <card>", "a card's balance and entries, by its id or its code")
    .option("--cursor <cursor>", "continue its entries")
    .action(async (name: string, flags: AdminFlags & { cursor?: string }) => {
      const query = new URLSearchParams(flags.cursor ? { cursor: flags.cursor } : {});
      const card = await callAdmin<GiftCardDetails>(flags, `${await pathOf(flags, name)}?${query}`);
      print(flags, card, detailLines(card));
    });
  subcommand("disable <card>", "stop a card from paying, for good").action(async (name: string, flags: AdminFlags) => {
    const card = await callAdmin<GiftCardView>(flags, `${await pathOf(flags, name)}/disable`, {});
    print(flags, card, table([cardRow(card)]));
  });
  subcommand("outstanding", "what is left on all cards, in each currency").action(showOutstanding);
}
