// A customer's link with a platform.
import { type Collection, PERSONAL } from "../../kernel/collection.ts";
import type { Runtime } from "../../kernel/runtime.ts";

type Records = Pick<Runtime, "collection">;

export const linksIn = ({ collection }: Records): Collection<{ customerId: string }> => collection(`${PERSONAL}links`);

export async function isLinked(records: Records, linkId: string): Promise<boolean> {
  return (await linksIn(records).read(linkId)) !== undefined;
}
