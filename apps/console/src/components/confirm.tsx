// A modal form that asks before a change, and stays open with what was typed if the change is refused.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAttempt } from "../requests.ts";
import { Problem } from "./states.tsx";

export type Fields = Record<string, string | undefined>;

export function fieldsOf(form: HTMLFormElement): Fields {
  const fields: Fields = {};
  new FormData(form).forEach((value, name) => {
    fields[name] = String(value).trim() || undefined;
  });
  return fields;
}

interface Props {
  title: string;
  verb: string;
  isDangerous?: boolean;
  children: ComponentChildren;
  /** Empty fields are left out. The key is the same for every try of this form, so a retry cannot pay twice. */
  onConfirm(fields: Fields, idempotencyKey: string): Promise<void>;
  onClose(): void;
}

export function Confirm({ title, verb, isDangerous, children, onConfirm, onClose }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [idempotencyKey] = useState(() => crypto.getRandomValues(new Uint32Array(4)).join("-"));
  const { isBusy, error, run } = useAttempt();
  useLayoutEffect(() => dialog.current?.showModal(), []);

  function submit(event: Event): void {
    event.preventDefault();
    const fields = fieldsOf(event.currentTarget as HTMLFormElement);
    run(async () => {
      await onConfirm(fields, idempotencyKey);
      dialog.current?.close();
    });
  }

  return (
    <dialog ref={dialog} aria-labelledby="question" onClose={onClose} onCancel={(e) => isBusy && e.preventDefault()}>
      <form class="stack" onSubmit={submit}>
        <h2 id="question">{title}</h2>
        {children}
        <Problem text={error} />
        <div class="row end">
          <button type="button" disabled={isBusy} onClick={() => dialog.current?.close()}>
            Go back
          </button>
          <button type="submit" class={isDangerous ? "danger" : "primary"} aria-disabled={isBusy}>
            {verb}
          </button>
        </div>
      </form>
    </dialog>
  );
}
