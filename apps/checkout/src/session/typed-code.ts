// The code in the field, which counts whether the buyer presses Apply or goes straight on.
import type { Basket } from "../boot.ts";
import { addingCode } from "./requests.ts";
import type { Session } from "./session.ts";

/** Returns the code, if one is typed. The field keeps it until the gateway has it. */
export function applyTypedCode(session: Session): string | undefined {
  const typed = (): string | undefined => session.state.typed.code?.trim() || undefined;
  const code = typed();
  if (code)
    session.edit("code", { apply: addingCode(code), onSaved: () => typed() === code && session.note("code", "") });
  return code;
}

export function rejectionOf({ discounts, messages }: Basket, code: string | undefined): string | undefined {
  const index = code === undefined ? -1 : discounts?.codes?.indexOf(code);
  return messages?.find(({ path }) => path === `$.discounts.codes[${index}]`)?.content;
}
