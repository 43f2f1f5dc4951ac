// What the merchant is told, by email and by a webhook of their own, as deliveries to commit with its cause.
import type { NoticeData } from "@tillgate/admin-api";
import type { Delivery } from "../../ports/records/delivery.ts";
import type { Write } from "../../ports/store.ts";
import { type Paragraph, plainEmail } from "../plain-email.ts";
import type { NoticeSettings, Runtime } from "../runtime.ts";
import { heldBack, MAIL_SERVER, MERCHANT_WEBHOOK, newDelivery } from "./delivery.ts";

export type Notice = {
  /** Unique to its cause. It is the `webhook-id`, so it holds no full stop. */
  name: string;
  orderId?: string;
  subject: string;
  paragraphs: Paragraph[];
  /** Where in the console it leads, such as `attention`. */
  page: string;
} & { [Type in keyof NoticeData]: { type: Type; data: NoticeData[Type] } }[keyof NoticeData];

export const orderPage = (orderId: string): string => `orders?${new URLSearchParams({ id: orderId })}`;

export type NoticeIds = Record<"email" | "webhook", string>;

export const noticeIds = (name: string): NoticeIds => ({ email: `notice_${name}_mail`, webhook: `notice_${name}` });

export function deliveriesFor(
  { email, webhook, ...settings }: NoticeSettings,
  notice: Notice,
  now: number,
): Delivery[] {
  const { name, orderId, type, data, subject, paragraphs, page } = notice;
  const link = `${settings.consoleUrl}#/${page}`;
  const ids = noticeIds(name);
  const deliveries: Delivery[] = [];
  if (email) {
    const mail = plainEmail(email, `[${settings.shopName}] ${subject}`, [...paragraphs, ["Open the console:", link]]);
    const payload = { type: "email" as const, ...mail, forMerchant: true as const };
    deliveries.push(newDelivery(now, { id: ids.email, orderId, payload, receiver: MAIL_SERVER }));
  }
  if (webhook) {
    const body = JSON.stringify({ type, timestamp: new Date(now).toISOString(), data: { ...data, console_url: link } });
    const payload = { type: "notice" as const, body };
    deliveries.push(newDelivery(now, { id: ids.webhook, orderId, payload, receiver: MERCHANT_WEBHOOK }));
  }
  return deliveries;
}

export const queued = (deliveries: Delivery[]): Write[] => deliveries.map((record) => ({ kind: "outbox", record }));

/**
 * For a notice that a stranger can cause at will. Each `kind` is counted apart, so that a flood of one hides no other.
 * Only mail is held back: a program that keeps books must miss nothing.
 */
export async function withinNoticeBudget(
  { budgets, now }: Pick<Runtime, "budgets" | "now">,
  kind: string,
  deliveries: Delivery[],
): Promise<Delivery[]> {
  const isEmail = ({ payload }: Delivery): boolean => payload.type === "email";
  if (!deliveries.some(isEmail) || (await budgets.notices_per_hour.take([kind], 1))) return deliveries;
  return deliveries.map((each) => (isEmail(each) ? heldBack(each, now(), "notices_per_hour") : each));
}
