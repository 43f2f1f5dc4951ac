// The flag of a public shop from which nobody writes to the buyers.
import { raiseStandingFlag, resolveFlag } from "./attention.ts";
import type { Runtime } from "./runtime.ts";

const FLAG = "email_not_configured";

export function flagMissingMail(runtime: Runtime, needsMailer: boolean): Promise<void> {
  if (!needsMailer || runtime.mailer) return resolveFlag(runtime, FLAG);
  return raiseStandingFlag(runtime, FLAG, {
    type: FLAG,
    content:
      "No mail server is set, so buyers get no confirmation, which UCP requires, and no word of shipping or refunds. " +
      "Set email.from and email.smtp, and restart.",
  });
}
