// A cart or checkout that has no lines left.
import type { JSX } from "preact";
import type { PageKey } from "../boot.ts";
import { Outcome } from "../components/frame.tsx";
import { Consequences } from "../components/notices.tsx";
import { Problem } from "../components/problem.tsx";
import { listOf } from "../quantities.ts";
import type { Session } from "../session/session.ts";
import { say } from "../words.ts";

export function Empty({ session, title }: { session: Session; title: PageKey }): JSX.Element {
  const { emptied } = session.state;
  return (
    <main class="closed">
      <Outcome>{say(title)}</Outcome>
      <Consequences session={session} />
      <p>
        {emptied ? say("page.change.removed", { item: listOf(emptied.basket.line_items) }) : say("page.add_something")}
      </p>
      {emptied && (
        <button type="button" class="primary" onClick={() => session.undoRemoval()}>
          {say("page.line.undo")}
        </button>
      )}
      <Problem session={session} control="undo" />
    </main>
  );
}
