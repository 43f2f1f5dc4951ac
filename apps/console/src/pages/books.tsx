// The books: a period's orders, lines, refunds and tax, as files for a spreadsheet.
import type { BookName } from "@tillgate/admin-api";
import type { JSX } from "preact";
import { send, withQuery } from "../api.ts";
import { DayFields, Tabs } from "../components/filters.tsx";
import { Heading, type PageProps } from "../components/heading.tsx";
import { Problem } from "../components/states.tsx";
import { sentence } from "../format.ts";
import { useAttempt } from "../requests.ts";
import { linkTo } from "../route.ts";

const BOOKS: [BookName, string][] = [
  ["orders", "Each order that was placed, with what its total is made of and the processor's reference."],
  ["lines", "Each item, shipping charge and fee of those orders, with its discount and tax."],
  ["refunds", "Each refund, cancellation and lost dispute of these days, whenever its order was placed."],
  ["tax", "What was collected and refunded, for each currency, country, region and rate."],
];
const DELIMITERS: [string, string][] = [
  ["comma", "Commas, 12.50"],
  ["semicolon", "Semicolons, 12,50"],
];

type Days = { from: string; to: string };
type Choice = Days & { delimiter: string };

/** By the shop's calendar, which may be a day from the browser's. */
function periodsIn(timeZone: string): Record<string, Days> & { "Last month": Days } {
  const today = new Intl.DateTimeFormat("en", { timeZone, year: "numeric", month: "numeric" }).formatToParts();
  const part = (name: string): number => Number(today.find(({ type }) => type === name)?.value);
  const [year, month] = [part("year"), part("month") - 1];
  const day = (inMonth: number, date: number): string =>
    new Date(Date.UTC(year, inMonth, date)).toISOString().slice(0, 10);
  const months = (first: number, count: number): Days => ({ from: day(first, 1), to: day(first + count, 0) });
  return {
    "Last month": months(month - 1, 1),
    "This month": months(month, 1),
    "Last quarter": months(month - (month % 3) - 3, 3),
    "Last year": months(-12, 12),
    "This year": months(0, 12),
  };
}

/** The browser is handed the file only once all of it has arrived. */
async function download(book: BookName, choice: Choice): Promise<void> {
  if (!choice.from || !choice.to) throw new Error("Choose the first and the last day.");
  const response = await send("GET", withQuery(`export/${book}`, choice));
  const file = await response.blob().catch(() => {
    throw new Error("The export broke off, so nothing was saved. Try again.");
  });
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: `${book}-${choice.from}-to-${choice.to}.csv` }).click();
  URL.revokeObjectURL(href);
}

function Book({ book, about, choice }: { book: BookName; about: string; choice: Choice }): JSX.Element {
  const { isBusy, error, run } = useAttempt();
  return (
    <div class="card stack">
      <div>
        <h2>{sentence(book)}</h2>
        <p class="muted">{about}</p>
      </div>
      <Problem text={error} />
      <button type="button" aria-disabled={isBusy} onClick={() => run(() => download(book, choice))}>
        {isBusy ? "Exporting…" : `Download ${book}`}
      </button>
    </div>
  );
}

export function Books({ shop, query }: PageProps): JSX.Element {
  const periods = periodsIn(shop.timezone);
  // Excel goes by the computer's way of writing numbers, and so does the browser.
  const usual = (0.5).toLocaleString().includes(",") ? "semicolon" : "comma";
  const { delimiter = usual } = query;
  const { from = "", to = "" } = Object.keys(query).length > 0 ? query : periods["Last month"];
  const choice = { from, to, delimiter };
  return (
    <>
      <Heading title="Books" about={`CSV files for a spreadsheet or your accountant. Days are in ${shop.timezone}`} />
      <div class="row filters">
        <nav class="tabs" aria-label="Period">
          {Object.entries(periods).map(([title, days]) => (
            <a
              key={title}
              href={linkTo("books", { ...choice, ...days })}
              aria-current={days.from === from && days.to === to ? "true" : undefined}
            >
              {title}
            </a>
          ))}
        </nav>
        <DayFields page="books" query={choice} />
      </div>
      <div class="row filters">
        <Tabs page="books" query={choice} name="delimiter" label="Format" options={DELIMITERS} />
      </div>
      <div class="books">
        {BOOKS.map(([book, about]) => (
          <Book key={book} book={book} about={about} choice={choice} />
        ))}
      </div>
    </>
  );
}
