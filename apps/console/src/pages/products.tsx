// The catalog as agents find it, with its prices and stock.
import type { ProductView, StockView, VariantView } from "@tillgate/admin-api";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { withQuery } from "../api.ts";
import { Search } from "../components/filters.tsx";
import { Heading, type PageProps } from "../components/heading.tsx";
import { Empty, Loaded } from "../components/states.tsx";
import { type Column, PAGE_SIZE, Pager, Table } from "../components/table.tsx";
import { Badge } from "../components/values.tsx";
import { money } from "../format.ts";
import { figuresOf, StockForm } from "../products/stock-form.tsx";
import { useReading } from "../requests.ts";
import { may } from "../rights.ts";

type Item = VariantView & { product: ProductView };

function Price({ item: { price, list_price, unit }, currency }: { item: Item; currency: string }): JSX.Element {
  return (
    <>
      {money(price, currency) + (unit ? ` / ${unit}` : "")}
      {list_price !== undefined && (
        <small>
          was <s>{money(list_price, currency)}</s>
        </small>
      )}
    </>
  );
}

function Stock({ item: { available, stock } }: { item: Item }): JSX.Element {
  const [forSale, ...others] = (stock && figuresOf(stock)) ?? [];
  return (
    <>
      {stock && `${forSale ?? "Not counted"} `}
      {!(stock && available) && <Badge state={available ? "available" : "unavailable"} />}
      {others.length > 0 && <small>{others.join(" · ")}</small>}
      {stock?.shared_id && <small>One count for all of {stock.shared_id}</small>}
    </>
  );
}

function Catalog({ shop, query }: PageProps): JSX.Element {
  const reading = useReading<{ products: ProductView[]; cursor?: string }>(
    withQuery("products", { q: query.q, cursor: query.cursor, limit: PAGE_SIZE }),
  );
  const [opened, setOpened] = useState<StockView>();
  const items: Item[] =
    reading.value?.products.flatMap((product) => product.variants.map((variant) => ({ product, ...variant }))) ?? [];
  const empty = query.q
    ? `No product matches “${query.q}”. Try fewer words.`
    : "Nothing is on sale. Add products to your shop's catalog.";
  const columns: Column<Item>[] = [
    [
      "Product",
      ({ product, options, id, sku }) => (
        <>
          {[product.title, ...options].join(" · ")}
          <small>
            <code>{sku && sku !== id ? `${id} · ${sku}` : id}</code>
          </small>
          {product.categories.length > 0 && <small>{product.categories.join(", ")}</small>}
        </>
      ),
      "prose",
    ],
    ["Price", (item) => <Price item={item} currency={shop.currency} />, "figure"],
    ["Stock", (item) => <Stock item={item} />],
  ];
  if (may(shop, "fulfil") && items.some(({ stock }) => stock?.figure !== undefined)) {
    columns.push([
      "Change",
      ({ stock }) =>
        stock?.figure !== undefined && (
          <button
            type="button"
            class="small"
            aria-label={`Change stock of ${stock.title}`}
            onClick={() => setOpened(stock)}
          >
            Change stock…
          </button>
        ),
    ]);
  }
  return (
    <>
      {items.length > 0 && items.every(({ stock }) => !stock) && (
        <p>
          Your shop keeps the stock, and tells only whether an item is available. Change it in the shop's own admin.
        </p>
      )}
      <Loaded from={reading}>
        {({ cursor }) => (
          <>
            <Table name="Products" rows={items} empty={empty} columns={columns} keyOf={({ id }) => id} />
            <Pager page="products" query={query} next={cursor} />
          </>
        )}
      </Loaded>
      {opened && (
        <StockForm
          stock={items.find(({ id }) => id === opened.id)?.stock ?? opened}
          onSent={reading.reload}
          onClose={() => setOpened(undefined)}
        />
      )}
    </>
  );
}

export function Products({ shop, query }: PageProps): JSX.Element {
  return (
    <>
      <Heading title="Products" about="Your catalog as agents find it.">
        {shop.has_catalog && <Search page="products" query={query} name="q" label="Search the catalog" />}
      </Heading>
      {shop.has_catalog ? (
        <Catalog shop={shop} query={query} />
      ) : (
        <Empty>
          Your shop gives the gateway no catalog, so agents cannot search. See its products in its own admin.
        </Empty>
      )}
    </>
  );
}
