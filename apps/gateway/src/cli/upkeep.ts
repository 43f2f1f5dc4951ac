// The commands that look after a running gateway: `attention`, `holds`, `keys` and `erase`.

import type { FlagView, HoldView } from "@tillgate/admin-api";
import type { Erased, KeyView } from "@tillgate/operations";
import { formatQuantity } from "@tillgate/protocol";
import { type Command, InvalidArgumentError } from "commander";
import { Duration } from "../config/values.ts";
import { type AdminFlags, addListing, callAdmin, print, withAdminOptions } from "./admin-client.ts";
import { addNoticeCommands } from "./notices.ts";
import { minute, type Row, table } from "./output.ts";

const subcommand = (parent: Command, name: string, description: string): Command =>
  withAdminOptions(parent.command(name).description(description));

function addAttention(program: Command): void {
  const attention = program.command("attention").description("what the gateway cannot resolve by itself");
  const flagRow = ({ created_at, id, content }: FlagView): Row => [minute(created_at), id, content];
  addListing(attention, "list", "list them, the newest first", "/attention", "flags", flagRow);
  subcommand(attention, "dismiss <id>", "take one off the list").action(async (id: string, flags: AdminFlags) => {
    print(flags, await callAdmin(flags, `/attention/${encodeURIComponent(id)}/dismiss`, {}), ["Dismissed."]);
  });
}

function addHolds(program: Command): void {
  const holds = program.command("holds").description("stock that waits while buyers confirm a payment with their bank");
  const holdRow = ({ checkout_id, ends_at, address, items, codes }: HoldView): Row => [
    checkout_id,
    `until ${minute(ends_at)}`,
    address,
    [
      ...items.map(({ quantity, quantity_unit, title }) => `${formatQuantity(quantity, quantity_unit)} × ${title}`),
      ...codes.map((code) => `code ${code}`),
    ].join(", "),
  ];
  withAdminOptions(holds.command("list", { isDefault: true }).description("list them, the first to end first")).action(
    async (flags: AdminFlags) => {
      const answer = await callAdmin<{ holds: HoldView[] }>(flags, "/holds");
      print(flags, answer, answer.holds.length === 0 ? ["No holds."] : table(answer.holds.map(holdRow)));
    },
  );
  subcommand(holds, "end <checkout>", "put its stock back on sale").action(async (id: string, flags: AdminFlags) => {
    print(flags, await callAdmin(flags, `/holds/${encodeURIComponent(id)}/end`, {}), ["The stock is on sale again."]);
  });
}

function seconds(text: string): number {
  const ms = Duration.safeParse(text).data;
  if (ms === undefined) throw new InvalidArgumentError("It must be a duration such as 12h or 7d.");
  return ms / 1000;
}

async function showKeys(flags: AdminFlags, path: string, body?: object): Promise<void> {
  const answer = await callAdmin<{ keys: KeyView[] }>(flags, path, body);
  const rowOf = ({ kid, state, signs_from, retires_at }: KeyView): Row => [
    kid,
    state,
    `from ${minute(signs_from)}`,
    retires_at && `published until ${minute(retires_at)}`,
  ];
  print(flags, answer, table(answer.keys.map(rowOf)));
}

function addKeys(program: Command): void {
  // Otherwise a key id that begins with "-V" would print the version, and exit 0 with nothing revoked.
  program.enablePositionalOptions();
  const keys = program.command("keys").description("the keys that sign answers and webhooks");
  withAdminOptions(keys.command("list", { isDefault: true }).description("list the published keys")).action(
    (flags: AdminFlags) => showKeys(flags, "/keys"),
  );
  subcommand(keys, "rotate", "publish a new key, which signs once cached profiles have it")
    .option("--grace <duration>", "how long the old key stays published after that (default: 7d)", seconds)
    .action((flags: AdminFlags & { grace?: number }) =>
      showKeys(flags, "/keys/rotate", { grace_seconds: flags.grace }),
    );
  subcommand(keys, "revoke <kid>", "stop using and publishing a key at once")
    // A key id may begin with a dash.
    .allowUnknownOption()
    .action((kid: string, flags: AdminFlags) => showKeys(flags, `/keys/${encodeURIComponent(kid)}/revoke`, {}));
}

export function addUpkeepCommands(program: Command): void {
  addNoticeCommands(program);
  addAttention(program);
  addHolds(program);
  addKeys(program);
  subcommand(program, "erase <email>", "erase one buyer's personal data, for good").action(
    async (email: string, flags: AdminFlags) => {
      const erased = await callAdmin<Erased>(flags, "/buyers/erase", { email });
      print(flags, erased, [
        `Orders made anonymous: ${erased.orders}. Checkouts deleted: ${erased.checkouts}. Carts deleted: ${erased.carts}.`,
        ...(erased.account ? ["Their account is deleted, with its links, saved addresses and points."] : []),
        ...(erased.disputed_orders ?? []).map(
          (label) => `Order ${label} is kept as evidence while its payment is disputed, and is erased after that.`,
        ),
      ]);
    },
  );
}
