// What every component may ask for: the merchant, the locale and the host.
import { formatAmount } from "@tillgate/protocol/money";
import { createContext } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import type { Boot } from "./boot.ts";
import type { Host } from "./embedded/host.ts";
import type { Session, SessionState } from "./session/session.ts";

interface Page {
  boot: Boot;
  host?: Host;
}

export const PageContext = createContext({} as Page);

export function usePage(): Page {
  return useContext(PageContext);
}

export function useLocale(): string {
  return usePage().boot.locale ?? navigator.language;
}

export type Money = (amount: number) => string;

export function useMoney(): Money {
  const { currency } = usePage().boot.view.resource;
  const locale = useLocale();
  return (amount) => formatAmount(amount, currency, locale);
}

/** Renders the component again whenever the session changes. */
export function useSession(session: Session): SessionState {
  const [, setState] = useState(session.state);
  useLayoutEffect(() => session.subscribe(() => setState(session.state)), [session]);
  return session.state;
}
