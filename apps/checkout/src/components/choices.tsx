// A list to pick one from.
import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";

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
  onSelect(id: string): unknown;
}

export function Choices({ label, options, selected, onSelect }: Props): JSX.Element {
  const name = useId();
  // Shown as chosen while the gateway is being told.
  const [pending, setPending] = useState<string>();
  async function choose(id: string): Promise<void> {
    setPending(id);
    await onSelect(id);
    setPending((latest) => (latest === id ? undefined : latest));
  }
  return (
    <div class="choices" role="radiogroup" aria-label={label}>
      {options.map(({ id, title, detail, aside }) => (
        <label key={id}>
          <input type="radio" name={name} checked={id === (pending ?? selected)} onChange={() => choose(id)} />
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
