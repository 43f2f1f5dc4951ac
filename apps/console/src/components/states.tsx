// What stands in for content: loading, nothing, and an error.
import type { ComponentChildren, JSX } from "preact";
import type { Reading } from "../requests.ts";

export function Empty({ children }: { children: ComponentChildren }): JSX.Element {
  return <p class="empty">{children}</p>;
}

export function Problem({ text, onRetry }: { text?: string; onRetry?(): void }): JSX.Element | null {
  if (!text) return null;
  return (
    <div class="notice bad" role="alert">
      <p>{text}</p>
      {onRetry && (
        <button type="button" onClick={onRetry}>
          Try again
        </button>
      )}
    </div>
  );
}

export function Loaded<T>({
  from,
  children,
}: {
  from: Reading<T>;
  children(value: T): ComponentChildren;
}): JSX.Element {
  return (
    <>
      <Problem text={from.error} onRetry={from.reload} />
      {from.value !== undefined && children(from.value)}
      {from.value === undefined && !from.error && (
        <p class="loading" role="status">
          Loading…
        </p>
      )}
    </>
  );
}
