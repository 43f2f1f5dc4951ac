// The store's amounts as minor units. It has as many decimals as it is set to, whatever the currency has.
import { exponentOf } from "@tillgate/protocol";

/** From a whole number with `decimals` of them. What is finer than the currency is rounded half up. */
export function minor(amount: string | number | null, decimals: number, currency: string): number {
  const shift = exponentOf(currency) - decimals;
  return shift >= 0 ? Number(amount) * 10 ** shift : Math.round(Number(amount) / 10 ** -shift);
}

/** From the decimal text of the REST API, such as "-12.50". It loses its sign. */
export function minorOfDecimal(text: string, currency: string): number {
  const [whole = "", fraction = ""] = text.replace("-", "").split(".");
  return minor(whole + fraction, fraction.length, currency);
}
