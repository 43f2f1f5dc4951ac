// Makes rows of items that name each of their values, as those of XML and JSON do.
import { UNREAD } from "./google-columns.ts";
import { type Columns, fieldsByHeader, fold, refuseAbsentSources, renamed } from "./headers.ts";
import { UnreadWatch } from "./notes.ts";
import { type Column, Row } from "./row.ts";
import type { Source } from "./source.ts";

/** A child of an item. */
export interface Element {
  name: string;
  text: string;
}

export type ItemVisitor = (line: number, elements: Element[]) => void;

/** A slice would keep its whole chunk in memory, and so in the end the whole file. */
function detached(text: string): string {
  return Buffer.from(text).toString();
}

export function eachNamedRow<Field extends string>(
  source: Source,
  names: Columns<Field>,
  eachItem: (source: Source, visit: ItemVisitor) => void,
  visit: (row: Row<Field>) => void,
): void {
  const fields = fieldsByHeader(names);
  const fieldsByElement = new Map<string, Field | undefined>();
  const watches = new Map<string, UnreadWatch>();
  const fieldOf = (name: string): Field | undefined => {
    if (!fieldsByElement.has(name)) {
      const [known = ""] = renamed([name], source.renames);
      const field = fields.get(fold(known));
      fieldsByElement.set(name, field);
      if (field === undefined) watches.set(name, new UnreadWatch(UNREAD)).get(name)?.add(0, name, known);
    }
    return fieldsByElement.get(name);
  };

  eachItem(source, (line, elements) => {
    const cells: string[] = [];
    const columns = new Map<Field, Column>();
    // Google's own element wins: Atom's <id> names the entry, and <g:id> the item.
    const isGoogles = ({ name }: Element): number => Number(name.startsWith("g:"));
    for (const { name, text } of elements.toSorted((a, b) => isGoogles(b) - isGoogles(a))) {
      const field = fieldOf(name);
      if (field === undefined) watches.get(name)?.see(line, [text]);
      if (field === undefined || text.trim() === "") continue;
      const column = columns.get(field) ?? { header: name, indexes: [] };
      if (column.header !== name) continue;
      column.indexes.push(cells.length);
      columns.set(field, column);
      cells.push(detached(text));
    }
    visit(new Row({ line, cells }, { source, columns }));
  });

  for (const watch of watches.values()) source.notes.push(...watch.notes());
  refuseAbsentSources(source.renames, [...fieldsByElement.keys()], { file: source.file });
}
