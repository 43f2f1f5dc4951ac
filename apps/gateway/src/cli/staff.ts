// `tillgate staff` and `tillgate audit`: who may act, and what each has done.
import type { AuditEntry, NewStaffToken, Role, StaffView } from "@tillgate/admin-api";
import { ROLES } from "@tillgate/operations";
import { formatAmount } from "@tillgate/protocol";
import { type Command, Option } from "commander";
import { type AdminFlags, addListing, callAdmin, print, withAdminOptions } from "./admin-client.ts";
import { minute, plain, type Row, table } from "./output.ts";

const OUTCOMES: Record<string, string | undefined> = {
  repeated: "repeated, with no change",
  refused: "refused by the processor",
  pending: "left waiting for the processor",
  forbidden: "not open to their role",
};

function staffRow({ name, role, created_at, created_by, last_used_at, revoked_at }: StaffView): Row {
  return [
    name,
    role,
    `created ${minute(created_at)}${created_by ? ` by ${created_by}` : ""}`,
    last_used_at ? `last used ${minute(last_used_at)}` : "never used",
    revoked_at && `revoked ${minute(revoked_at)}`,
  ];
}

function auditRow({ at, by, via, action, target, outcome, details = {} }: AuditEntry): Row {
  const { amount, currency } = details;
  const money = typeof amount === "number" && typeof currency === "string" ? formatAmount(amount, currency) : undefined;
  return [minute(at), by?.name ?? "not recorded", via, action, OUTCOMES[outcome] ?? outcome, target, money];
}

export function addStaffCommands(program: Command): void {
  const staff = program.command("staff").description("named tokens for the admin API, each with a role");
  withAdminOptions(staff.command("list", { isDefault: true }).description("list them")).action(
    async (flags: AdminFlags) => {
      const answer = await callAdmin<{ staff: StaffView[] }>(flags, "/staff");
      print(flags, answer, answer.staff.length === 0 ? ["No staff tokens."] : table(answer.staff.map(staffRow)));
    },
  );
  withAdminOptions(staff.command("create <name>").description("make a token, which is shown only this once"))
    .addOption(new Option("--role <role>", "what it may do").choices(ROLES).makeOptionMandatory())
    .action(async (name: string, flags: AdminFlags & { role: Role }) => {
      const created = await callAdmin<NewStaffToken>(flags, "/staff", { name, role: flags.role });
      print(flags, created, [
        `The token of ${plain(created.name)}, with the role ${created.role}. Copy it now: it is not shown again.`,
        created.token,
      ]);
    });
  withAdminOptions(staff.command("revoke <name>").description("end a token and its sessions at once")).action(
    async (name: string, flags: AdminFlags) => {
      const revoked = await callAdmin<StaffView>(flags, `/staff/${encodeURIComponent(name)}/revoke`, {});
      print(flags, revoked, [`The token of ${plain(revoked.name)} is revoked.`]);
    },
  );

  const audit = program.command("audit").description("who has signed in, and who has changed what");
  addListing(audit, "list", "list the entries, the newest first", "/audit", "entries", auditRow);
}
