// The step that leads on from a page: paying, or checking out.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Session } from "../session/session.ts";

/** "stopped" is for something that the buyer must see to first. After "left" the step cannot be taken again. */
export type Ending = "stopped" | "left" | undefined;

export interface Step {
  isBusy: boolean;
  hasStopped: boolean;
  /** Runs one at a time. */
  take(work: () => Promise<Ending>): Promise<void>;
}

export function useStep(session: Session): Step {
  const [isBusy, setBusy] = useState(false);
  const [stops, setStops] = useState(0);
  // Two clicks can come before the next render.
  const isTaken = useRef(false);

  // The fields are disabled, and cannot take the focus, until the step has ended.
  useEffect(() => {
    if (stops > 0) document.querySelector<HTMLElement>("[aria-invalid], [data-needs-attention]")?.focus();
  }, [stops]);

  async function take(work: () => Promise<Ending>): Promise<void> {
    if (isTaken.current) return;
    isTaken.current = true;
    setBusy(true);
    let ending: Ending;
    await session.attempt(async () => {
      ending = await work();
    });
    if (ending === "left") return;
    isTaken.current = false;
    setBusy(false);
    if (ending === "stopped") setStops((count) => count + 1);
  }
  return { isBusy, hasStopped: stops > 0, take };
}
