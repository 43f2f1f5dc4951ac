// What the clocks of a time zone show.

/** By time zone. Only the merchant names those. */
const offsetFormats = new Map<string, Intl.DateTimeFormat>();

/** A date whose UTC fields are what the clocks of that zone show. */
export function wallClock(timeZone: string, instant: number): Date {
  const format = offsetFormats.get(timeZone) ?? new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" });
  offsetFormats.set(timeZone, format);
  const [, sign, hours = 0, minutes = 0] = /GMT(\D)(\d+):(\d+)/.exec(format.format(instant)) ?? [];
  return new Date(instant + (sign === "+" ? 1 : -1) * (Number(hours) * 60 + Number(minutes)) * 60_000);
}

const MINUTE_MS = 60_000;
/** No zone is as far from UTC. */
const MOST_MINUTES_OFF = 16 * 60;

/** When a zone's clocks first reach a time, which is given as if in UTC. They skip midnight in some places. */
export function instantOf(timeZone: string, shown: number): number {
  let [before, reached] = [-MOST_MINUTES_OFF, MOST_MINUTES_OFF];
  while (reached - before > 1) {
    const middle = Math.floor((before + reached) / 2);
    if (wallClock(timeZone, shown + middle * MINUTE_MS).getTime() >= shown) reached = middle;
    else before = middle;
  }
  return shown + reached * MINUTE_MS;
}
