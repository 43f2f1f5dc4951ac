// Where the merchant's notices go, from the configuration.
import type { Mailer, NoticeSettings } from "@tillgate/operations";
import type { GatewayConfig } from "./config/load.ts";

export function noticesOf(
  config: GatewayConfig,
  publicUrl: string,
  mailer: Mailer | undefined,
): NoticeSettings | undefined {
  const { email, webhook, console_url } = config.notices ?? {};
  if (email && !mailer) throw config.error(["notices", "email"], "needs a mail server: set email.from and email.smtp");
  if (!email && !webhook) return undefined;
  return {
    email,
    webhook: webhook && { url: new URL(webhook.url), key: webhook.secret },
    shopName: config.business.name,
    consoleUrl: console_url ?? `${publicUrl}/console`,
  };
}
