// Trades the admin token or a staff token for a session.
import type { JSX } from "preact";
import { type ApiError, send } from "../api.ts";
import { Heading } from "../components/heading.tsx";
import { Problem } from "../components/states.tsx";
import { useAttempt } from "../requests.ts";

const explainAs =
  (text: string) =>
  (error: ApiError): never => {
    throw error.code === "unauthorized" ? new Error(text) : error;
  };

export function SignIn({ problem, onSignedIn }: { problem?: string; onSignedIn(): Promise<void> }): JSX.Element {
  const { isBusy, error, run } = useAttempt();
  function submit(event: Event): void {
    event.preventDefault();
    const token = String(new FormData(event.currentTarget as HTMLFormElement).get("token")).trim();
    run(async () => {
      await send("POST", "session", { token }).catch(
        explainAs("That is not the admin token, nor a staff token. Copy it again."),
      );
      await onSignedIn().catch(explainAs("The browser did not keep the session. Allow cookies, and use HTTPS."));
    });
  }
  return (
    <main class="sign-in">
      <form class="card stack" method="post" onSubmit={submit}>
        <Heading title="Sign in" about="Tillgate's console for your shop" />
        <label>
          Staff or admin token
          <input type="password" name="token" autocomplete="current-password" aria-describedby="where" required />
        </label>
        <small id="where">
          Whoever manages the shop can make you a staff token. The admin token is <code>TILLGATE_ADMIN_TOKEN</code> or,
          without that, the file <code>admin-token</code> in the gateway's data folder.
        </small>
        <Problem text={error ?? problem} />
        <button type="submit" class="primary" aria-disabled={isBusy}>
          Sign in
        </button>
      </form>
    </main>
  );
}
