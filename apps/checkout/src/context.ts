// What every component may ask for: the merchant, the locale and the host.
import { formatAmount } from "@tillgate/protocol/money";
import { createContext } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import type { Boot } from "./boot.ts";
import type { Host } from "./embedded/host.ts";
import type { Session, SessionState } from "./session/session.ts";

interface Around {
  boot: Boot;
  host?: Host;
}

export const Surroundings = createContext({} as Around);

export function useSurroundings(): Around {
  return useContext(Surroundings);
}

export function useLocale(): string {
  return useSurroundings().boot.locale ?? navigator.language;
}

export type Money = (amount: number) => string;

export function useMoney(): Money {
  const { currency } = useSurroundings().boot.view.resource;
  const locale = useLocale();
  return (amount) => formatAmount(amount, currency, locale);
}

/** Renders the component again whenever the session changes. */
export function useSession(session: Session): SessionState {
  const [, setState] = useState(session.state);
  useLayoutEffect(() => session.subscribe(() => setState(session.state)), [session]);
  return session.state;
}
