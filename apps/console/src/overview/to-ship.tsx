// How many orders wait to be sent or handed over.
import type { JSX } from "preact";
import { withQuery } from "../api.ts";
import { Problem } from "../components/states.tsx";
import { PAGE_SIZE } from "../components/table.tsx";
import { useReading } from "../requests.ts";
import { linkTo } from "../route.ts";

const FILTER = { status: "to_ship" };

export function ToShip(): JSX.Element {
  const { value, error, reload } = useReading<{ orders: unknown[]; cursor?: string }>(
    withQuery("orders", { ...FILTER, limit: PAGE_SIZE }),
  );
  if (!value?.orders.length) return <Problem text={error} onRetry={reload} />;
  return (
    <a class="notice moving" href={linkTo("orders", FILTER)}>
      Orders to ship or hand over: {value.cursor && "more than "}
      {value.orders.length}
    </a>
  );
}
