// Customers' access tokens.
import { type Collection, PERSONAL } from "../../kernel/collection.ts";
import { newSecret } from "../../kernel/ids.ts";
import type { CustomerGrant, Runtime } from "../../kernel/runtime.ts";
import { linksIn } from "./links.ts";

const ACCESS_MS = 3_600_000;

type Records = Pick<Runtime, "collection" | "now">;

const tokensIn = ({ collection }: Records): Collection<{ grant: CustomerGrant; expiresAt: number }> =>
  collection(`${PERSONAL}access-tokens`, ACCESS_MS);

export async function issueAccessToken(records: Records, given: Omit<CustomerGrant, "linkId">): Promise<string> {
  const grant = { ...given, linkId: newSecret() };
  await linksIn(records).update(grant.linkId, () => ({ customerId: grant.customer.id }));
  const token = newSecret() + newSecret();
  await tokensIn(records).update(token, () => ({ grant, expiresAt: records.now() + ACCESS_MS }));
  return token;
}

export async function grantOf(token: string, records: Records): Promise<CustomerGrant | undefined> {
  const stored = await tokensIn(records).read(token);
  return stored && stored.expiresAt > records.now() ? stored.grant : undefined;
}
