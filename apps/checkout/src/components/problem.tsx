// Why a control's change is not saved, shown right at that control.
import type { JSX } from "preact";
import type { Session } from "../session/session.ts";

/** `control` also stands for those below it, as "code" does for "code.spring". */
export function Problem({ session, control }: { session: Session; control: string }): JSX.Element | null {
  const [, text] = Object.entries(session.state.problems).find(([key]) => `${key}.`.startsWith(`${control}.`)) ?? [];
  return text ? (
    <p class="field-error" role="alert">
      {text}
    </p>
  ) : null;
}
