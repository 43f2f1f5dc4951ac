// One field of the form. It is saved as it is typed, and shows what the gateway says of it.
import type { Buyer, Message, PostalAddress } from "@tillgate/protocol";
import { FIELD_LENGTHS } from "@tillgate/protocol/limits";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { textOf } from "../session/entries.ts";
import { type FieldKey, fieldOf } from "../session/reading.ts";
import type { Session } from "../session/session.ts";
import { say } from "../words.ts";

export interface FormPart {
  session: Session;
  /** Once the buyer has tried to pay, what is missing is pointed out. */
  showsErrors: boolean;
  /** The method that an address is for. Without one, it says where the buyer is. */
  methodId?: string;
}

export type FieldName = `buyer.${keyof Buyer}` | `address.${keyof PostalAddress}`;

function keyOf({ methodId = "context" }: FormPart, name: FieldName): FieldKey {
  return name.replace(/^address/, methodId) as FieldKey;
}

interface Props extends FormPart {
  name: FieldName;
  label: string;
  autocomplete: string;
  type?: "email" | "tel";
  inputmode?: "numeric";
  required?: boolean;
  half?: boolean;
  options?: [value: string, title: string][];
}

/** As it is being typed, or else as it is saved. */
export function entryOf(part: FormPart, name: FieldName): string {
  return textOf(part.session.state, part.session.basket, keyOf(part, name));
}

export function messageOf(part: FormPart, name: FieldName): Message | undefined {
  const { basket } = part.session;
  return basket.messages?.find((each) => fieldOf(basket, each) === keyOf(part, name));
}

export function typeIn(part: FormPart, name: FieldName, text: string): void {
  part.session.enter(keyOf(part, name), text);
}

export function Field(props: Props): JSX.Element {
  const { session, showsErrors, methodId, name, label, autocomplete, type, inputmode, required, half, options } = props;
  const [isFocused, setFocused] = useState(false);
  const { state } = session;
  const key = keyOf(props, name);
  const value = entryOf(props, name);
  const message = messageOf(props, name);
  const isMissing = message ? message.code === "missing" : required && !value;
  const problem = isMissing ? showsErrors && say("page.field.needed") : (showsErrors || !isFocused) && message?.content;
  const error = key in state.unsaved ? state.problems[key] : problem;

  const shared = {
    id: key,
    name: key,
    // A browser would otherwise fill every shipment with the one address.
    autocomplete: methodId ? `section-${methodId} ${autocomplete}` : autocomplete,
    value,
    "aria-required": required,
    "aria-invalid": error ? true : undefined,
    "aria-describedby": error ? `${key}-error` : undefined,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => session.type(key, currentTarget.value),
    onFocus: () => setFocused(true),
    onBlur() {
      setFocused(false);
      session.leaveField();
    },
  };
  return (
    <div class={half ? "field half" : "field"}>
      <label for={key}>{label}</label>
      {options ? (
        <select {...shared}>
          {!options.some(([known]) => known === value) && <option value={value}>{value}</option>}
          {options.map(([code, title]) => (
            <option key={code} value={code}>
              {title}
            </option>
          ))}
        </select>
      ) : (
        <input
          {...shared}
          type={(type ?? "text") as "text"}
          inputmode={inputmode}
          maxLength={FIELD_LENGTHS[name.split(".")[1] as keyof typeof FIELD_LENGTHS]}
        />
      )}
      {error && (
        <p class="field-error" id={`${key}-error`}>
          {error}
        </p>
      )}
    </div>
  );
}
