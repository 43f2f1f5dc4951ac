// Options that name days.
import { InvalidArgumentError } from "commander";
import { z } from "zod";

export function day(text: string): string {
  if (!z.iso.date().safeParse(text).success) throw new InvalidArgumentError("Write a day such as 2026-03-31.");
  return text;
}

export function month(text: string): { from: string; to: string } {
  if (!/^\d{4}-(0[1-9]|1[0-2])$/.test(text)) throw new InvalidArgumentError("Write a month such as 2026-03.");
  const last = new Date(`${text}-01`);
  last.setUTCMonth(last.getUTCMonth() + 1, 0);
  return { from: `${text}-01`, to: last.toISOString().slice(0, 10) };
}
