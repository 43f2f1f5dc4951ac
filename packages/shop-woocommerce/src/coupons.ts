// Discount codes. The cart judges them, but gives one reason for all, and counts no guest's own uses.
import type { RejectedCode } from "@tillgate/operations";
import { type CodeProblem, rejectedCode } from "@tillgate/shop-remote";
import type { Wording } from "@tillgate/texts";
import { type Api, type Rejection, textOf } from "./api.ts";
import type { Cart } from "./cart.ts";

/** Each costs the store a request. */
const MOST_CODES = 10;
const FIELDS = "id,code,date_expires_gmt,individual_use,usage_count,usage_limit,usage_limit_per_user";

export interface Coupon {
  id: number;
  code: string;
  date_expires_gmt: string | null;
  individual_use: boolean;
  usage_count: number;
  usage_limit: number | null;
  usage_limit_per_user: number | null;
}

export interface Code {
  /** WooCommerce's are in lower case. */
  code: string;
  /** Absent for an unknown code, and for one that a plug-in makes up, so the cart is still asked. */
  coupon?: Coupon;
  /** With it, the cart is not asked. */
  problem?: CodeProblem;
}

const folded = (code: string): string => textOf(code).toLowerCase();

export const isLimited = ({ usage_limit, usage_limit_per_user }: Coupon): boolean =>
  Boolean(usage_limit || usage_limit_per_user);

/** A use is noted under the buyer's email, or under their account's id if they were signed in. */
async function usesBy(rest: Api, { id }: Pick<Coupon, "id">, email: string): Promise<number> {
  const [{ used_by }, accounts] = await Promise.all([
    rest.get<{ used_by: (string | number)[] }>(`/coupons/${id}`, { _fields: "used_by" }),
    rest.get<{ id: number }[]>("/customers", { email, role: "all", _fields: "id" }),
  ]);
  const names = [email.toLowerCase(), ...accounts.map((account) => String(account.id))];
  return used_by.filter((name) => names.includes(String(name).toLowerCase())).length;
}

/** Whether so many `more` uses would pass one of its limits. */
export async function isOverused(rest: Api, coupon: Coupon, email: string | undefined, more: number): Promise<boolean> {
  const { usage_count, usage_limit, usage_limit_per_user } = coupon;
  if (usage_limit && usage_count + more > usage_limit) return true;
  if (!usage_limit_per_user || !email || usage_count + more <= usage_limit_per_user) return false;
  return (await usesBy(rest, coupon, email)) + more > usage_limit_per_user;
}

export const readCoupon = (rest: Api, id: number): Promise<Coupon> => rest.get(`/coupons/${id}`, { _fields: FIELDS });

async function lookUpOne(rest: Api, code: string, email: string | undefined): Promise<Code> {
  const [coupon] = await rest.get<Coupon[]>("/coupons", { code, per_page: 1, _fields: FIELDS });
  // The database ignores accents, so the cart would take this spelling too.
  if (coupon && folded(coupon.code) !== code) return { code, problem: "unknown" };
  return { code, coupon, problem: coupon && (await isOverused(rest, coupon, email, 1)) ? "used_up" : undefined };
}

/** One for each typed code, in its place. They are asked for one by one, to spare the store's few workers. */
export async function lookUp(rest: Api, typed: readonly string[], email: string | undefined): Promise<Code[]> {
  const codes: Code[] = [];
  for (const code of typed.map((each) => each.trim().toLowerCase())) {
    // The cart would read past a backslash or an entity, and so apply a coupon whose limits were not looked up.
    if (!/^[^\p{C}<>\\]{1,100}$/u.test(code) || /&#?\w+;/.test(code)) codes.push({ code, problem: "unknown" });
    else if (codes.some((earlier) => earlier.code === code)) codes.push({ code, problem: "repeated" });
    else if (codes.length >= MOST_CODES) codes.push({ code, problem: "uncombinable" });
    else codes.push(await lookUpOne(rest, code, email));
  }
  return codes;
}

export const isAppliedIn = (cart: Cart, { code }: Code): boolean =>
  cart.coupons.some((applied) => folded(applied.code) === code);

export function rejectedAmong(
  codes: readonly Code[],
  { cart, rejections }: { cart: Cart; rejections: ReadonlyMap<string, Rejection> },
  now: number,
  wording: Wording,
): RejectedCode[] {
  const standsAlone = codes.some((each) => each.coupon?.individual_use && isAppliedIn(cart, each));
  function verdictOn({ code, coupon, problem }: Code, index: number): RejectedCode | [] {
    const because = (reason: CodeProblem): RejectedCode => rejectedCode(index, reason, wording);
    const first = codes.findIndex((each) => each.code === code);
    const isApplied = isAppliedIn(cart, { code });
    // A code that did not apply the first time has not been applied already.
    if (problem === "repeated" && !isApplied) return verdictOn(codes[first] as Code, index);
    if (problem) return because(problem);
    if (isApplied) return [];
    if (!coupon) return because("unknown");
    if (Date.parse(`${coupon.date_expires_gmt}Z`) <= now) return because("expired");
    if (standsAlone) return because("uncombinable");
    const [unfit, reason] = [because("unfit"), rejections.get(code)?.sentence];
    return reason
      ? { ...unfit, content: wording.say("connector.with_reason", { verdict: unfit.content, reason }) }
      : unfit;
  }
  return codes.flatMap(verdictOn);
}
