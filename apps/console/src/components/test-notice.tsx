// Sends the merchant a test notice, and shows how each way fared.
import type { TestedNotice } from "@tillgate/admin-api";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { send } from "../api.ts";
import { useAttempt } from "../requests.ts";
import { Problem } from "./states.tsx";

export function TestNotice(): JSX.Element {
  const { isBusy, error, run } = useAttempt();
  const [results, setResults] = useState<TestedNotice[]>([]);
  const test = (): Promise<void> =>
    run(async () => {
      setResults([]);
      setResults((await (await send("POST", "notices/test", {})).json()).notices);
    });
  return (
    <div class="card stack">
      <div class="row between">
        <h2>Notices to you</h2>
        <button type="button" aria-disabled={isBusy} onClick={test}>
          {isBusy ? "Sending…" : "Send a test notice"}
        </button>
      </div>
      <p>
        You hear of each order, dispute and flag at the address and the webhook under <code>notices</code> in the
        configuration.
      </p>
      <Problem text={error} />
      {results.map(({ type, to, error: problem }) => (
        <p key={type} role="status" class={`notice ${problem ? "bad" : "good"}`}>
          The {type} to {to} {problem ? `failed: ${problem}` : "was accepted."}
        </p>
      ))}
    </div>
  );
}
