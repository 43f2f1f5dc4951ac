// Ways to narrow a page. Each changes the route's query.
import type { JSX } from "preact";
import type { Query } from "../api.ts";
import { go, linkTo } from "../route.ts";

interface Filter {
  page: string;
  query: Query;
  name: string;
  label: string;
}

export function Search({ page, query, name, label }: Filter): JSX.Element {
  function submit(event: Event): void {
    event.preventDefault();
    const text = String(new FormData(event.currentTarget as HTMLFormElement).get(name)).trim();
    go(page, { ...query, cursor: undefined, [name]: text });
  }
  const fill = (input: HTMLInputElement | null): void => {
    // Back changes the query without anything being typed.
    if (input && input !== document.activeElement) input.value = query[name] ?? "";
  };
  return (
    <search>
      <form onSubmit={submit}>
        <input ref={fill} type="search" name={name} aria-label={label} placeholder={label} maxLength={200} />
        <button type="submit">Search</button>
      </form>
    </search>
  );
}

export function Tabs({ page, query, name, label, options }: Filter & { options: [string, string][] }): JSX.Element {
  return (
    <nav class="tabs" aria-label={label}>
      {options.map(([value, title]) => (
        <a
          key={value}
          href={linkTo(page, { ...query, cursor: undefined, [name]: value })}
          aria-current={value === (query[name] ?? "") ? "true" : undefined}
        >
          {title}
        </a>
      ))}
    </nav>
  );
}
