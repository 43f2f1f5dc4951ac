// Evaluates arithmetic in decimals. JavaScript's expression parsers have no postfix percent, and misread -2^2.
import { CTPErrorCode, ToolError } from "@tillgate/tools";
import { Decimal } from "decimal.js";

const DIGITS = 40;
const MAX_DEPTH = 32;
/** Of a power, and of ten in any value. */
const MAX_EXPONENT = 1000;
/** Holds the exact sum of the largest value and the smallest. */
const Wide = Decimal.clone({ precision: 2 * (MAX_EXPONENT + DIGITS) + 1, rounding: Decimal.ROUND_HALF_UP });
const Narrow = Wide.clone({ precision: DIGITS });

const TOKEN = /(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d{1,6})?|[a-z]+|\*\*|\S/g;
const SPELLINGS = new Map(Object.entries({ "**": "^", "×": "*", "÷": "/", "−": "-", of: "*" }));

function refuse(problem: string): never {
  throw new ToolError(CTPErrorCode.INVALID_PARAMS, problem);
}

class Evaluation {
  /** Why the result is not the exact value. */
  readonly roundings = new Set<string>();
  readonly #tokens: string[];
  #at = 0;
  #depth = 0;

  constructor(expression: string) {
    // In max(1,000, 2) the comma could be either.
    if (/(?<![\d.])\d{1,3},0\d\d/.test(expression)) refuse("Write numbers without thousands separators.");
    this.#tokens = (expression.toLowerCase().match(TOKEN) ?? []).map((token) => SPELLINGS.get(token) ?? token);
  }

  whole(): Decimal {
    const value = this.#sum();
    return this.#at < this.#tokens.length ? this.#unexpected("an operator") : value;
  }

  #take(token: string): boolean {
    if (this.#tokens[this.#at] !== token) return false;
    this.#at += 1;
    return true;
  }

  #unexpected(wanted: string): never {
    const token = this.#tokens[this.#at];
    return refuse(
      `Expected ${wanted}, got ${token ? `"${token}"` : "the end"}. Write numbers like 1234.5, without units.`,
    );
  }

  #kept(value: Decimal, isExact = true): Decimal {
    if (!value.isFinite()) refuse("The result is not a real number.");
    if (Math.abs(value.e) > MAX_EXPONENT) refuse(`A value is outside 1e-${MAX_EXPONENT} to 1e${MAX_EXPONENT}.`);
    if (!isExact || value.sd() > DIGITS) this.roundings.add(`A step was rounded to ${DIGITS} significant digits.`);
    return new Wide(value).toSignificantDigits(DIGITS);
  }

  #sum(): Decimal {
    let value = this.#product();
    for (;;) {
      const sign = this.#take("+") ? 1 : this.#take("-") ? -1 : 0;
      if (sign === 0) return value;
      const start = this.#at;
      const term = this.#product();
      // A till reads 80 - 15% as 68, and algebra as 79.85.
      const isBarePercent = (end: number): boolean => this.#tokens[end - 1] === "%";
      if (this.#at - start === 2 && isBarePercent(this.#at) && !isBarePercent(start - 1) && !value.eq(1)) {
        refuse("A percentage of what? Write 80 * (1 - 15%) or 80 - 80 * 15%.");
      }
      value = this.#kept(value.plus(term.times(sign)));
    }
  }

  #product(): Decimal {
    let value = this.#signed();
    for (;;) {
      if (this.#take("*")) value = this.#kept(value.times(this.#signed()));
      else if (this.#take("/")) value = this.#quotient(value, this.#signed());
      else return value;
    }
  }

  #quotient(dividend: Decimal, divisor: Decimal): Decimal {
    if (divisor.isZero()) refuse("Division by zero.");
    const quotient = Narrow.div(dividend, divisor);
    return this.#kept(quotient, Wide.mul(quotient, divisor).eq(dividend));
  }

  #signed(): Decimal {
    if (++this.#depth > MAX_DEPTH) refuse(`The expression nests deeper than ${MAX_DEPTH} levels.`);
    const value = this.#take("-") ? this.#signed().neg() : this.#take("+") ? this.#signed() : this.#power();
    this.#depth -= 1;
    return value;
  }

  #power(): Decimal {
    const atom = this.#atom();
    const base = this.#take("%") ? this.#kept(atom.times("0.01")) : atom;
    if (!this.#take("^")) return base;
    const exponent = this.#signed();
    if (exponent.abs().gt(MAX_EXPONENT)) refuse(`An exponent must be between -${MAX_EXPONENT} and ${MAX_EXPONENT}.`);
    if (exponent.isInteger()) {
      const power = this.#kept(base.pow(exponent.abs()));
      return exponent.isNegative() ? this.#quotient(new Wide(1), power) : power;
    }
    // A root is exact if raising it gives the base back.
    const root = this.#kept(Narrow.pow(base, exponent));
    const [numerator, denominator] = exponent.toFraction() as [Decimal, Decimal];
    const isCheckable = denominator.lte(16) && numerator.abs().lte(16);
    return this.#kept(root, isCheckable && root.pow(denominator).eq(base.pow(numerator)));
  }

  #atom(): Decimal {
    const token = this.#tokens[this.#at] ?? "";
    if (this.#take("(")) return this.#closed(this.#sum());
    if (!/^(\.?\d|(round|min|max|abs)$)/.test(token)) this.#unexpected("a number, or round, min, max or abs");
    this.#at += 1;
    if (/\d/.test(token)) return this.#kept(new Wide(token));
    if (!this.#take("(")) this.#unexpected('"("');
    const values: [Decimal, ...Decimal[]] = [this.#sum()];
    while (this.#take(",")) values.push(this.#sum());
    return this.#call(token, this.#closed(values));
  }

  #closed<Value>(value: Value): Value {
    return this.#take(")") ? value : this.#unexpected('")"');
  }

  #call(name: string, values: [Decimal, ...Decimal[]]): Decimal {
    if (name === "min" || name === "max") return Wide[name](...values);
    const [value, places = new Wide(0)] = values;
    if (name === "abs") return values.length === 1 ? value.abs() : refuse("abs takes one value.");
    if (values.length > 2 || !places.isInteger() || places.lt(0) || places.gt(DIGITS)) {
      refuse(`round takes a value, and a whole number of places from 0 to ${DIGITS}.`);
    }
    const rounded = value.toDecimalPlaces(places.toNumber());
    if (!rounded.eq(value)) this.roundings.add("round changed a value; halves go away from zero.");
    return rounded;
  }
}

export function evaluate(expression: string): { result: string; rounded: boolean; note?: string } {
  const evaluation = new Evaluation(expression);
  const result = evaluation.whole().toFixed();
  const note = [...evaluation.roundings].join(" ");
  return { result, rounded: note !== "", ...(note && { note }) };
}
