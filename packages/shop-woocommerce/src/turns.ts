// A store has few PHP workers. However many strangers search, most of those stay free for buyers.
import { unreachable } from "@tillgate/shop-remote";

export type InTurn = <Result>(work: () => Promise<Result>) => Promise<Result>;

export function turns({ atOnce, mostWaiting }: { atOnce: number; mostWaiting: number }): InTurn {
  const waiting: (() => void)[] = [];
  let running = 0;
  return async (work) => {
    if (running < atOnce) running++;
    else if (waiting.length < mostWaiting) await new Promise<void>((resolve) => waiting.push(resolve));
    else throw unreachable(new Error("More calls wait for the store than it can answer."));
    try {
      return await work();
    } finally {
      const next = waiting.shift();
      if (next) next();
      else running--;
    }
  };
}
