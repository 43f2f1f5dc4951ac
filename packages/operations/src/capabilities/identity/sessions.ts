// Who is signed in at a browser, which is known by the secret in its cookie.
import { type Collection, PERSONAL } from "../../kernel/collection.ts";
import { newSecret } from "../../kernel/ids.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import { takeFrom } from "../../kernel/take.ts";
import type { Customer } from "../../ports/sale.ts";

const SESSION_MS = 3_600_000;

const sessionsIn = ({ collection }: Runtime): Collection<{ customer: Customer; expiresAt: number }> =>
  collection(`${PERSONAL}sessions`, SESSION_MS);

/** Gives the browser's new secret. The one that it came with may have been planted there. */
export async function startSession(runtime: Runtime, customer: Customer): Promise<string> {
  const browser = newSecret();
  await sessionsIn(runtime).update(browser, () => ({ customer, expiresAt: runtime.now() + SESSION_MS }));
  return browser;
}

export async function customerAt(runtime: Runtime, browser: string): Promise<Customer | undefined> {
  const session = await sessionsIn(runtime).read(browser);
  return session && session.expiresAt > runtime.now() ? session.customer : undefined;
}

export async function endSession(runtime: Runtime, browser: string): Promise<void> {
  await takeFrom(runtime, sessionsIn(runtime), browser);
}
