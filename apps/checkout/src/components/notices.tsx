// What the buyer should know before going on: failures, and changes that they did not make.
import type { Message } from "@tillgate/protocol";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { describeChanges } from "../session/changes.ts";
import { fieldOf } from "../session/reading.ts";
import type { Session } from "../session/session.ts";
import { language, say } from "../words.ts";
import { counting } from "./lines.tsx";

const SHOWN_IN_PLACE =
  /^\$\.(line_items\[\d|discounts\.codes\[|fulfillment\.methods\[\d+]\.(groups|selected|destinations))/;

function needsNotice({ basket, state }: Session, message: Message): boolean {
  const isReview = message.code === "total_changed" || message.code === "revision_mismatch";
  const isUnsold = message.code === "item_unavailable" && state.unsold.length > 0;
  return !isReview && !isUnsold && !fieldOf(basket, message) && !SHOWN_IN_PLACE.test(message.path ?? "");
}

/** What a change of the buyer's own has brought with it: another currency, and lines that are not sold in it. */
export function Consequences({ session }: { session: Session }): JSX.Element {
  const { currency: code } = session.basket;
  const seen = useRef(new Set<string>()).current.add(code);
  const name = new Intl.DisplayNames(language, { type: "currency" }).of(code) ?? code;
  return (
    <div role="alert" class="notices">
      {seen.size > 1 && <p class="notice review">{say("page.currency_changed", { name, code })}</p>}
      {session.state.unsold.map(({ id, item }) => (
        <div key={id} class="notice review">
          <p>{say("page.line.unsold", { item: item.title })}</p>
          <button
            type="button"
            data-needs-attention
            onClick={() => session.attempt(() => session.update(counting(id, () => 0)))}
          >
            {say("page.line.drop_unsold")}
          </button>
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
  const { reviewed } = session.state;
  const changes = reviewed ? describeChanges(reviewed, session.basket) : [];
  return (
    <div role="alert" class="notices">
      {reviewed && (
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
