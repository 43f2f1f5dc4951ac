// Single values: a time, a state, and links.
import type { ComponentChildren, JSX } from "preact";
import { sentence } from "../format.ts";
import { linkTo } from "../route.ts";

const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function Time({ at }: { at: string }): JSX.Element {
  return (
    <time dateTime={at} title={at}>
      {TIME.format(new Date(at))}
    </time>
  );
}

const TONES = {
  good: ["delivered", "collected", "completed", "success", "done", "signed", "registered", "available", "won"],
  moving: ["shipped", "ready_for_pickup"],
  waiting: ["unfulfilled", "partial", "on_hold", "open", "pending", "unknown", "with_problems"],
  plain: ["refunded", "partly_refunded", "canceled", "replaced", "dismissed", "none", "unavailable"],
};

/** Any other state is a failure, or a fault's code. */
export function Badge({ state, text = sentence(state) }: { state: string; text?: string }): JSX.Element {
  const [tone = "bad"] = Object.entries(TONES).find(([, states]) => states.includes(state)) ?? [];
  return <span class={`badge ${tone}`}>{text}</span>;
}

export function OrderLink({ id, children }: { id: string; children?: ComponentChildren }): JSX.Element {
  return <a href={linkTo("orders", { id })}>{children ?? <code>{id}</code>}</a>;
}

/** Others wrote the URL, so it is a link only if it leads to the web. */
export function WebLink({ url = "", children }: { url?: string; children: ComponentChildren }): JSX.Element {
  if (!/^https?:\/\//i.test(url)) return <span>{children}</span>;
  return (
    <a href={url} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}
