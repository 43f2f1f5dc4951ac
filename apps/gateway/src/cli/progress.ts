// The bar that a long command shows.
import { Presets, SingleBar } from "cli-progress";

export type Progress = (done: number, total: number) => void;

/** Draws a bar while `work` runs, if stderr is a terminal. */
export async function withBar<Result>(label: string, work: (progress: Progress) => Promise<Result>): Promise<Result> {
  // Line wrapping is left alone, since an import that is interrupted could not turn it back on.
  const options = { format: `${label} {bar} {percentage}%`, barsize: 30, clearOnComplete: true, linewrap: true };
  const bar = new SingleBar(options, Presets.shades_classic);
  bar.start(1, 0);
  try {
    return await work((done, total) => bar.update(done / total));
  } finally {
    bar.stop();
  }
}
