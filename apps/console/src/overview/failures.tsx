// Why checkouts fail, and what the merchant can do about each reason.
import type { FailureRow } from "@tillgate/admin-api";
import type { JSX } from "preact";
import { type Column, Table } from "../components/table.tsx";
import { Time } from "../components/values.tsx";
import { count, sentence } from "../format.ts";
import { linkTo } from "../route.ts";

const ADVICE: [codes: RegExp, advice: string][] = [
  [/^payment_failed$/, "The payment was refused. If this is frequent, look for the cause at your processor."],
  [/^requires_3ds$/, "The bank asked the buyer to confirm. They can finish on your checkout page."],
  [/^out_of_stock$/, "The buyer wanted more than you have. Restock, or take the product off sale."],
  [/^(item_unavailable|not_found)$/, "The item or checkout is not there. Check that platforms have your current ids."],
  [/^address_undeliverable$/, "You do not ship there. Add a shipping option if you want these sales."],
  [/^(missing|invalid)$/, "A detail such as the address was absent or wrong. The call names the field."],
  [/^total_changed$/, "The price changed before payment. The buyer must agree to the new total."],
  [/^discount_code_/, "A discount code was refused. Check its dates and limits, and where it is advertised."],
  [/^mandate_/, "The buyer's AP2 mandate was absent or did not hold. Send the platform the request id."],
  [/^signature_missing$/, "The platform gave no proof of who it is. Ask it to sign, or register it with an API key."],
  [
    /^(signature_invalid|digest_mismatch|key_not_found)$/,
    "The signature did not verify. If that is so for every platform, check your public URL and your proxy.",
  ],
  [
    /^(unauthorized|forbidden|profile_not_trusted)$/,
    "Your access rules refused it. Register a platform that you trust.",
  ],
  [/profile/, "The platform's profile could not be read. Tell the platform, and check that the gateway can reach it."],
  [
    /^(version_unsupported|capabilities_incompatible)$/,
    "You share no release or capability. Ask the platform to update.",
  ],
  [/^(invalid_request|idempotency_)/, "The platform's request was malformed. Send it the request id."],
  [/^rate_limited$/, "The caller went over your rate limit. Raise the limit if the traffic is welcome."],
  [/^unavailable$/, "Your shop or processor did not answer. Check that it is up."],
  [/^internal_error$/, "The gateway failed. Its log has the cause, under the request id."],
];

const COLUMNS: Column<FailureRow>[] = [
  ["Times", (failure) => <b>{count(failure.count)}</b>, "figure"],
  [
    "Reason",
    ({ code }) => (
      <>
        {sentence(code)}
        <small>
          {ADVICE.find(([codes]) => codes.test(code))?.[1] ?? "Open the last call to see what was refused."}
        </small>
      </>
    ),
    "prose",
  ],
  ["When", ({ stage }) => (stage === "create" ? "Starting" : "Completing")],
  [
    "Last call",
    ({ last_at, last_request_id }) => (
      <a href={linkTo("calls", { request_id: last_request_id })}>
        <Time at={last_at} />
      </a>
    ),
  ],
];

export function Failures({ failures }: { failures: FailureRow[] }): JSX.Element {
  return (
    <div class="card stack">
      <h2>Why checkouts fail</h2>
      <Table name="Reasons for failure" rows={failures} columns={COLUMNS} empty="No checkout failed in these days." />
    </div>
  );
}
