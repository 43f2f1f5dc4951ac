// A list to pick one from.
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Edit } from "../session/requests.ts";
import type { Session } from "../session/session.ts";
import { Problem } from "./problem.tsx";

export interface Choice {
  id: string;
  title: string;
  detail?: string;
  aside?: string;
}

interface Props {
  label: string;
  options: Choice[];
  selected: string | undefined;
  onSelect(id: string): void;
}

export function Choices({ label, options, selected, onSelect }: Props): JSX.Element {
  const name = useId();
  return (
    <div class="choices" role="radiogroup" aria-label={label}>
      {options.map(({ id, title, detail, aside }) => (
        <label key={id}>
          <input type="radio" name={name} checked={id === selected} onChange={() => onSelect(id)} />
          <span>
            {title}
            {detail && <small>{detail}</small>}
          </span>
          {aside && <b>{aside}</b>}
        </label>
      ))}
    </div>
  );
}

interface SavedProps extends Omit<Props, "onSelect"> {
  session: Session;
  control: string;
  choosing(id: string): Edit["apply"];
}

/** One whose choice the gateway keeps. */
export function SavedChoices({ session, control, choosing, selected, ...list }: SavedProps): JSX.Element {
  return (
    <>
      <Choices
        {...list}
        selected={session.shown(control, selected)}
        onSelect={(id) => session.edit(control, { value: id, apply: choosing(id) })}
      />
      <Problem session={session} control={control} />
    </>
  );
}
