// A table that scrolls sideways where it does not fit, and the links between a list's pages.
import type { ComponentChildren, JSX } from "preact";
import type { Query } from "../api.ts";
import { linkTo } from "../route.ts";
import { Empty } from "./states.tsx";

/** A `figure` is aligned right, and `prose` wraps. */
export type Column<Row> = [title: string, cell: (row: Row) => ComponentChildren, kind?: "figure" | "prose"];

interface Props<Row> {
  name: string;
  rows: readonly Row[];
  columns: Column<Row>[];
  empty?: ComponentChildren;
  keyOf?(row: Row): string;
}

export function Table<Row>({ name, rows, columns, empty, keyOf }: Props<Row>): JSX.Element {
  if (rows.length === 0) return <Empty>{empty}</Empty>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can only scroll what it can focus
    <section class="table" aria-label={name} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {columns.map(([title, , kind]) => (
              <th key={title} scope="col" class={kind}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={keyOf?.(row) ?? index}>
              {columns.map(([title, cell, kind]) => (
                <td key={title} class={kind}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export const PAGE_SIZE = "25";

export function Pager({ page, query, next }: { page: string; query: Query; next?: string }): JSX.Element | null {
  if (!next && !query.cursor) return null;
  const link = (title: string, cursor?: string): JSX.Element => (
    <a class="button" href={linkTo(page, { ...query, cursor })} onClick={() => document.querySelector("h1")?.focus()}>
      {title}
    </a>
  );
  return (
    <nav class="row" aria-label="Pages of the list">
      {query.cursor && link("First page")}
      {next && link("Next page", next)}
    </nav>
  );
}
