// Dates as exports and spreadsheets write them, turned into epoch milliseconds.

const DAY = 86_400_000;
const MINUTE = 60_000;

const DATE = /^(\d{1,4})([-/.])(\d{1,2})\2(\d{1,4})(?:(?:T|,? )(.+))?$/i;
const TIME = /^(\d{1,2}):(\d\d)(?::(\d\d)(?:\.\d+)?)? ?([AP]M)? ?(?:Z|UTC|([+-])(\d\d):?(\d\d)?)?$/i;

const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const NAMED_MONTH = /^(?:(\d{1,2})[ -]([a-z]{3})[a-z]*|([a-z]{3})[a-z]* (\d{1,2})),?[ -](\d{4})/i;

/** "14 Mar 2026" and "March 14, 2026" become "2026-3-14". */
function withMonthNumber(text: string): string {
  const [date, dayFirst, monthSecond, monthFirst, daySecond, year] = NAMED_MONTH.exec(text) ?? [];
  if (date === undefined) return text;
  const month = MONTHS.indexOf((monthFirst ?? monthSecond ?? "").toLowerCase()) + 1;
  return `${year}-${month}-${dayFirst ?? daySecond}${text.slice(date.length)}`;
}

/** Year, month and day. */
function calendarDay(first: string, mark: string, second: string, third: string): number[] | "ambiguous" {
  const [a = 0, b = 0, c = 0] = [first, second, third].map(Number);
  if (first.length === 4) return [a, b, c];
  // Wherever dates have points, the day comes first.
  if (mark === "." || a > 12 || a === b) return [c, b, a];
  return b > 12 ? [c, a, b] : "ambiguous";
}

/** Milliseconds from midnight UTC. */
function timeOfDay(text: string, edge: "start" | "end"): number | undefined {
  const match = TIME.exec(text);
  if (match === null) return undefined;
  const [, hours, minutes, seconds, half, sign, zoneHours = 0, zoneMinutes = 0] = match;
  if (Number(hours) > (half ? 12 : 23) || Number(minutes) > 59 || Number(seconds) > 59) return undefined;
  const hour = half ? (Number(hours) % 12) + (half.toUpperCase() === "PM" ? 12 : 0) : Number(hours);
  const zone = (sign === "-" ? -1 : 1) * (Number(zoneHours) * 60 + Number(zoneMinutes));
  // An end at 23:59 or 23:59:59 is how shops write "all of that day".
  const isEndOfDay = edge === "end" && hour === 23 && minutes === "59";
  const clock = isEndOfDay ? DAY : (hour * 60 + Number(minutes)) * MINUTE + Number(seconds ?? 0) * 1000;
  return clock - zone * MINUTE;
}

/** UTC unless `text` names an offset. An end without a time includes its day. Undefined if this is no date. */
export function parseMoment(text: string, edge: "start" | "end"): number | "ambiguous" | undefined {
  const [, first, mark = "", second = "", third = "", time] = DATE.exec(withMonthNumber(text)) ?? [];
  if (first === undefined || (first.length !== 4 && third.length !== 4)) return undefined;
  const parts = calendarDay(first, mark, second, third);
  if (parts === "ambiguous") return parts;
  const [year = 0, month = 0, day = 0] = parts;
  const midnight = new Date(Date.UTC(year, month - 1, day));
  if (midnight.getUTCMonth() !== month - 1 || midnight.getUTCDate() !== day) return undefined;
  if (time === undefined) return midnight.getTime() + (edge === "end" ? DAY : 0);
  const sinceMidnight = timeOfDay(time, edge);
  return sinceMidnight === undefined ? undefined : midnight.getTime() + sinceMidnight;
}
