// The staff's tokens: making one, which is shown once, and revoking one.
import type { NewStaffToken, Role, StaffView } from "@tillgate/admin-api";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { send } from "../api.ts";
import { Confirm, type Fields } from "../components/confirm.tsx";
import { Heading, type PageProps } from "../components/heading.tsx";
import { Loaded } from "../components/states.tsx";
import { type Column, Table } from "../components/table.tsx";
import { Time } from "../components/values.tsx";
import { sentence } from "../format.ts";
import { useReading } from "../requests.ts";
import { ROLES } from "../rights.ts";

const RIGHTS: Record<Role, string> = {
  view: "Reads orders with buyers' addresses, products and figures. Changes nothing.",
  fulfil: "Also ships, hands over and changes stock. Moves no money.",
  manage: "Does everything: refunds, cancellations, erasure, keys and staff.",
};

function NewToken({ created, onDone }: { created: NewStaffToken; onDone(): void }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);
  useLayoutEffect(() => field.current?.focus(), []);
  return (
    <section class="card stack" aria-label="New token">
      <label>
        Token of {created.name}
        <input ref={field} readOnly value={created.token} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <p>Copy it now, and pass it on in private. It is not shown again.</p>
      <div class="row">
        <button
          type="button"
          class="primary"
          onClick={() =>
            navigator.clipboard.writeText(created.token).then(
              () => setCopied(true),
              () => field.current?.focus(),
            )
          }
        >
          Copy
        </button>
        <button type="button" onClick={onDone}>
          Done
        </button>
        <span role="status">{isCopied && "Copied."}</span>
      </div>
    </section>
  );
}

function StaffFields(): JSX.Element {
  const [role, setRole] = useState<Role>("view");
  return (
    <>
      <label>
        Name
        <input name="name" maxLength={60} autocomplete="off" required />
      </label>
      <label>
        Role
        <select name="role" aria-describedby="rights" onChange={(event) => setRole(event.currentTarget.value as Role)}>
          {ROLES.map((each) => (
            <option key={each} value={each}>
              {sentence(each)}
            </option>
          ))}
        </select>
      </label>
      <small id="rights">{RIGHTS[role]}</small>
    </>
  );
}

export function Staff({ shop }: PageProps): JSX.Element {
  const reading = useReading<{ staff: StaffView[] }>("staff");
  const [isAdding, setAdding] = useState(false);
  const [created, setCreated] = useState<NewStaffToken>();
  const [revoking, setRevoking] = useState<StaffView>();

  async function create({ name = "", role }: Fields): Promise<void> {
    // Also after a failure, since a token whose answer was lost must show, to be revoked.
    setCreated(await (await send("POST", "staff", { name, role }).finally(reading.reload)).json());
  }

  async function revoke({ id }: StaffView): Promise<void> {
    await send("POST", `staff/${id}/revoke`, {});
    if (created?.id === id) setCreated(undefined);
    reading.reload();
  }

  const columns: Column<StaffView>[] = [
    ["Name", ({ name }) => name, "prose"],
    ["Role", ({ role }) => sentence(role)],
    [
      "Access",
      (member) =>
        member.revoked_at ? (
          <>
            Revoked
            <small>
              <Time at={member.revoked_at} />
            </small>
          </>
        ) : (
          <button type="button" class="small" aria-label={`Revoke ${member.name}…`} onClick={() => setRevoking(member)}>
            Revoke…
          </button>
        ),
    ],
    ["Last used", ({ last_used_at }) => (last_used_at ? <Time at={last_used_at} /> : "Never")],
    [
      "Created",
      ({ created_at, created_by }) => (
        <>
          <Time at={created_at} />
          {created_by && <small>By {created_by}</small>}
        </>
      ),
    ],
  ];
  return (
    <>
      <Heading title="Staff" about="A token for each person or program. The admin token always keeps all its rights.">
        <button type="button" class="primary" onClick={() => setAdding(true)}>
          New token…
        </button>
      </Heading>
      {created && !isAdding && <NewToken key={created.id} created={created} onDone={() => setCreated(undefined)} />}
      <Loaded from={reading}>
        {({ staff }) => (
          <Table
            name="Staff"
            rows={staff}
            columns={columns}
            keyOf={({ id }) => id}
            empty="Nobody has a token of their own yet. Make one for each, and the audit log names who did what."
          />
        )}
      </Loaded>
      {isAdding && (
        <Confirm title="New staff token" verb="Create token" onConfirm={create} onClose={() => setAdding(false)}>
          <StaffFields />
        </Confirm>
      )}
      {revoking && (
        <Confirm
          title={`Revoke the token of ${revoking.name}`}
          verb="Revoke token"
          isDangerous
          onConfirm={() => revoke(revoking)}
          onClose={() => setRevoking(undefined)}
        >
          <p>It stops working at once, also where it is signed in. This cannot be undone.</p>
          {revoking.id === shop.caller.staff_id && <p>It is your own token, so you will be signed out.</p>}
        </Confirm>
      )}
    </>
  );
}
