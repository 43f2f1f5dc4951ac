// When a location is open, by the rules of UCP's location chapter.

import { WEEKDAYS } from "@tillgate/protocol";
import { DAY_MS } from "../kernel/days.ts";
import type { HoursException, OpenInterval, Schedule } from "../ports/location.ts";
import { wallClock } from "./wall-clock.ts";

const dateOf = (clock: Date): string => clock.toISOString().slice(0, 10);
const dayBefore = (clock: Date): Date => new Date(clock.getTime() - DAY_MS);

export const isWholeDay = ({ opens, closes }: OpenInterval): boolean => opens === "00:00" && closes === "23:59";
const passesMidnight = ({ opens, closes }: OpenInterval): boolean => closes < opens;

function dayAt(schedule: Schedule, clock: Date): { exception?: HoursException; intervals: readonly OpenInterval[] } {
  const date = dateOf(clock);
  const exception = schedule.exceptions.find(({ from, through }) => from <= date && date <= through);
  const weekday = WEEKDAYS.at(clock.getUTCDay() - 1);
  return { exception, intervals: exception?.intervals ?? (weekday && schedule.week?.[weekday]) ?? [] };
}

/** False where the hours are unknown, too. */
export function isOpenAt(schedule: Schedule, instant: number): boolean {
  const clock = wallClock(schedule.timezone, instant);
  const time = clock.toISOString().slice(11, 16);
  const [today, yesterday] = [dayAt(schedule, clock), dayAt(schedule, dayBefore(clock))];
  // An exception takes over at midnight from any hours but its own.
  const carried = !today.exception || today.exception === yesterday.exception ? yesterday.intervals : [];
  return (
    today.intervals.some(
      (each) => each.opens <= time && (time < each.closes || passesMidnight(each) || isWholeDay(each)),
    ) || carried.some((each) => passesMidnight(each) && time < each.closes)
  );
}

/** Those that still bear on the hours. Yesterday's does where its night, or the one that it replaced, reaches into today. */
export function currentExceptions({ timezone, week, exceptions }: Schedule, now: number): HoursException[] {
  if (exceptions.length === 0) return [];
  const today = wallClock(timezone, now);
  const yesterday = dayBefore(today);
  const { intervals: replaced } = dayAt({ timezone, week, exceptions: [] }, yesterday);
  return exceptions.filter(
    ({ through, intervals }) => through >= dateOf([...intervals, ...replaced].some(passesMidnight) ? yesterday : today),
  );
}
