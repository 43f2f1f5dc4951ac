// The ETag of a resource, and the If-Match that holds a change to it.
import { etagOf, matchesStrongly } from "@tillgate/adapter-kit";
import type { Answer } from "@tillgate/operations";

/** Without the members that sign the answer, since no two signatures of the same content are alike. */
export const etagOfAnswer = ({ unsignedBody, body }: Answer): string => etagOf(JSON.stringify(unsignedBody ?? body));

export function meetsIfMatch(header: string, current: Answer | undefined): boolean {
  return current?.status === "success" && matchesStrongly(header, etagOfAnswer(current));
}
