// What the buyer should know before going on: failures, and changes that they did not make.
import type { Message } from "@tillgate/protocol";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { restorable } from "../session/entries.ts";
import { fieldOf } from "../session/reading.ts";
import { counting } from "../session/requests.ts";
import type { Session } from "../session/session.ts";
import { changesIn } from "../session/state.ts";
import { language, say } from "../words.ts";
import { isDisclosure } from "./policies.tsx";
import { Problem } from "./problem.tsx";

const SHOWN_IN_PLACE =
  /^\$\.(line_items\[\d|discounts\.codes\[|fulfillment\.methods\[\d+]\.(groups|selected|destinations))/;

function needsNotice({ basket, state }: Session, message: Message): boolean {
  if (isDisclosure(message)) return false;
  const isReview = message.code === "total_changed" || message.code === "revision_mismatch";
  const isUnsold = message.code === "item_unavailable" && state.unsold.length > 0;
  return !isReview && !isUnsold && !fieldOf(basket, message) && !SHOWN_IN_PLACE.test(message.path ?? "");
}

/** Another currency, and lines that the shop does not sell. */
export function Consequences({ session }: { session: Session }): JSX.Element {
  const { currency: code, line_items } = session.basket;
  const { unsold } = session.state;
  const seen = useRef(new Set<string>()).current.add(code);
  const name = new Intl.DisplayNames(language, { type: "currency" }).of(code) ?? code;
  return (
    <div role="alert" class="notices">
      {seen.size > 1 && <p class="notice review">{say("page.currency_changed", { name, code })}</p>}
      {unsold.map((line) => (
        <div key={line.id} class="notice review">
          <p>{say("page.line.unsold", { item: line.item.title })}</p>
          {line_items.length > 0 && (
            <button
              type="button"
              data-needs-attention
              onClick={() => session.edit(`line.${line.id}`, { apply: counting(line, 0, [...line_items, ...unsold]) })}
            >
              {say("page.line.drop_unsold")}
            </button>
          )}
          <Problem session={session} control={`line.${line.id}`} />
        </div>
      ))}
    </div>
  );
}

export function Problems({ session }: { session: Session }): JSX.Element {
  const messages = session.basket.messages?.filter((message) => needsNotice(session, message)) ?? [];
  const texts = [session.state.problem, ...messages.map(({ content }) => content)];
  return (
    <div role="alert" class="notices">
      {[...new Set(texts)].map(
        (text) =>
          text && (
            <p key={text} class="notice">
              {text}
            </p>
          ),
      )}
    </div>
  );
}

export function Review({ session }: { session: Session }): JSX.Element {
  const changes = changesIn(session.state);
  return (
    <div role="alert" class="notices">
      {session.needsReview && (
        <div class="notice review">
          <strong>{say("page.change.title")}</strong>
          {changes.length > 0 ? (
            <ul>
              {changes.map((change) => (
                <li key={change}>{change}</li>
              ))}
            </ul>
          ) : (
            <p>{say("page.change.unknown")}</p>
          )}
          <button type="button" data-needs-attention onClick={() => session.attempt(() => session.acceptChanges())}>
            {say("page.change.accept")}
          </button>
        </div>
      )}
    </div>
  );
}

/** Offers what the form held before a change from elsewhere. */
export function Lost({ session }: { session: Session }): JSX.Element {
  const texts = restorable(session.state, session.basket).flatMap(([, text]) => text || []);
  return (
    <div role="alert" class="notices">
      {texts.length > 0 && (
        <div class="notice review">
          <p>{say("page.lost.text", { entries: [...new Set(texts)].join(", ") })}</p>
          <button type="button" onClick={() => session.restoreLost()}>
            {say("page.lost.restore")}
          </button>{" "}
          <button type="button" onClick={() => session.dismissLost()}>
            {say("page.lost.dismiss")}
          </button>
        </div>
      )}
    </div>
  );
}
