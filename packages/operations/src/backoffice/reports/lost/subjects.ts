// The item or the country that an error is about.
import type { Subject } from "@tillgate/admin-api";
import { countryCode, type PostalAddress } from "@tillgate/protocol";
import type { CallReport, RedactedCall } from "../../../kernel/insight/report.ts";
import type { Priced } from "../../../ports/records/session.ts";
import { keptItemId } from "../impersonal.ts";
import { ADDRESS_PATH } from "./obstacles.ts";

const TITLE_LENGTH = 120;
const LINE = /^\$\.line_items\[(\d+)\]/;
const DESTINATION = /^\$\.fulfillment\.methods\[(\d+)\]\.destinations\[(\d+)\]/;

const named = (id: string, title: string): Subject["item"] => ({
  id,
  title: title.length > TITLE_LENGTH ? [...title].slice(0, TITLE_LENGTH).join("") : title,
});

/** The `nth` of those that the shop has left out. One that it has priced before has a title, and its id is the shop's. */
function absentItem({ contents, quote }: Priced, nth: number): Subject["item"] {
  const quoted = new Set(quote.lines.map(({ id }) => id));
  const line = contents.lines.filter(({ id, revised }) => !quoted.has(id) && revised?.reason !== "mismatch")[nth];
  if (!line) return undefined;
  return line.title === undefined ? { id: keptItemId(line.itemId) } : named(line.itemId, line.title);
}

function itemOf(code: string, path: string, priced: Priced, nth: number, isRefused: boolean): Subject["item"] {
  const { lines } = priced.quote;
  const absent = code === "item_unavailable" && absentItem(priced, nth);
  if (absent) return absent;
  // A refusal has no lines of its own, so its paths count the request's.
  const meant = (isRefused ? priced.contents.lines : lines)[Number(LINE.exec(path)?.[1])];
  let line = lines.find(({ id }) => id === meant?.id);
  // A shop that refuses to reserve names no line.
  if (code === "out_of_stock" || code === "item_unavailable")
    line ??= lines.length === 1 ? lines[0] : lines.findLast(({ available }) => available !== undefined);
  return line && named(line.itemId, line.title);
}

type Shown = { fulfillment?: { methods?: { destinations?: PostalAddress[] }[] } };

function countryOf(path: string, { basket, quote }: Priced, answer: Shown | undefined): string | undefined {
  const [, method, destination] = DESTINATION.exec(path) ?? [];
  const address =
    answer?.fulfillment?.methods?.[Number(method)]?.destinations?.[Number(destination)] ??
    quote.groups.find((group) => group.destination)?.destination ??
    basket.location;
  return countryCode(address?.address_country ?? "");
}

/** `nth` counts the answer's earlier errors with the same code. */
export function subjectOf({ priced, outcome, fault }: CallReport, code: string, path = "", nth = 0): Subject {
  if (!priced || fault || code === "missing") return {};
  if (code === "address_undeliverable" || ADDRESS_PATH.test(path))
    return { country: countryOf(path, priced, outcome?.body) };
  return { item: itemOf(code, path, priced, nth, outcome?.status === "error") };
}

export function nameSubjects({ problems }: RedactedCall, report: CallReport): void {
  let absent = 0;
  for (const problem of problems ?? []) {
    const { code, path } = problem;
    Object.assign(problem, subjectOf(report, code, path, code === "item_unavailable" ? absent++ : 0));
  }
}
