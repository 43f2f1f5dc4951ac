// The state of a read and of a change, as hooks.
import { useEffect, useState } from "preact/hooks";
import { get } from "./api.ts";

export interface Reading<T> {
  value?: T;
  error?: string;
  reload(): void;
}

const REFRESH_MS = 1500;

/** Reads `path`, and again for as long as `isUnsettled` holds. A reload keeps the last value in view. */
export function useReading<T>(path: string, isUnsettled?: (value: T) => boolean): Reading<T> {
  const [last, setLast] = useState<{ path: string; value?: T; error?: string }>();
  const [round, setRound] = useState(0);
  const reload = (): void => setRound((count) => count + 1);

  useEffect(() => {
    let isWanted = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    get<T>(path).then(
      (value) => {
        if (!isWanted) return;
        setLast({ path, value });
        if (isUnsettled?.(value)) timer = setTimeout(reload, REFRESH_MS);
      },
      ({ message }: Error) => {
        if (isWanted) setLast((before) => ({ ...(before?.path === path && before), path, error: message }));
      },
    );
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [path, round]);

  return { ...(last?.path === path && last), reload };
}

export interface Attempt {
  isBusy: boolean;
  error?: string;
  run(work: () => Promise<unknown>): Promise<void>;
}

export function useAttempt(): Attempt {
  const [state, setState] = useState<Omit<Attempt, "run">>({ isBusy: false });
  async function run(work: () => Promise<unknown>): Promise<void> {
    if (state.isBusy) return;
    setState({ isBusy: true });
    try {
      await work();
      setState({ isBusy: false });
    } catch (error) {
      setState({ isBusy: false, error: (error as Error).message });
    }
  }
  return { ...state, run };
}
