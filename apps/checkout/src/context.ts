// What every component may ask for: the merchant, the host and the payment forms.
import { createContext } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import type { Boot } from "./boot.ts";
import type { Host } from "./embedded/host.ts";
import { type PayableForm, payableForms } from "./payment/forms.ts";
import type { Session } from "./session/session.ts";
import type { SessionState } from "./session/state.ts";

interface Page {
  boot: Boot;
  host?: Host;
}

export const PageContext = createContext({} as Page);

export function usePage(): Page {
  return useContext(PageContext);
}

export function usePaymentForms(session: Session): PayableForm[] {
  return payableForms(usePage().boot, session.basket);
}

/** Renders the component again whenever the session changes. */
export function useSession(session: Session): SessionState {
  const [, setState] = useState(session.state);
  useLayoutEffect(() => session.subscribe(() => setState(session.state)), [session]);
  return session.state;
}
