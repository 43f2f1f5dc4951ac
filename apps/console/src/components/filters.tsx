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

/** A year that is being typed is reported digit by digit, as 0002 and so on, and counts as no day until it is whole. */
export function DayFields({ page, query }: Pick<Filter, "page" | "query">): JSX.Element {
  function field(name: string, label: string): JSX.Element {
    const fill = (input: HTMLInputElement | null): void => {
      if (input && input !== document.activeElement) input.value = query[name] ?? "";
    };
    const apply = ({ value }: HTMLInputElement): void =>
      location.replace(linkTo(page, { ...query, cursor: undefined, [name]: value.startsWith("0") ? "" : value }));
    return (
      <label>
        {label}
        <input ref={fill} type="date" max="9999-12-31" onChange={({ currentTarget }) => apply(currentTarget)} />
      </label>
    );
  }
  return (
    <div class="row">
      {field("from", "From")}
      {field("to", "To")}
    </div>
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
