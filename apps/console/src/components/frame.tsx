// The navigation, and the page that the route names.
import type { ShopView } from "@tillgate/admin-api";
import type { FunctionComponent, JSX } from "preact";
import { send } from "../api.ts";
import { Attention } from "../pages/attention.tsx";
import { Audit } from "../pages/audit.tsx";
import { Books } from "../pages/books.tsx";
import { Calls } from "../pages/calls.tsx";
import { Deliveries } from "../pages/deliveries.tsx";
import { Holds } from "../pages/holds.tsx";
import { OrderPage } from "../pages/order.tsx";
import { Orders } from "../pages/orders.tsx";
import { OverviewPage } from "../pages/overview.tsx";
import { Platforms } from "../pages/platforms.tsx";
import { Products } from "../pages/products.tsx";
import { useAttempt } from "../requests.ts";
import { linkTo, useRoute } from "../route.ts";
import { Heading, type PageProps } from "./heading.tsx";
import { Empty, Problem } from "./states.tsx";

const SECTIONS: [page: string, title: string, view: FunctionComponent<PageProps>][] = [
  ["overview", "Overview", OverviewPage],
  ["orders", "Orders", Orders],
  ["books", "Books", Books],
  ["attention", "Attention", Attention],
  ["holds", "Holds", Holds],
  ["deliveries", "Deliveries", Deliveries],
  ["platforms", "Platforms", Platforms],
  ["products", "Products", Products],
  ["calls", "Calls", Calls],
  ["audit", "Audit log", Audit],
];

function NoSuchPage(): JSX.Element {
  return (
    <>
      <Heading title="No such page" />
      <Empty>Check the link, or choose a page from the menu.</Empty>
    </>
  );
}

export function Frame({ shop, onSignedOut }: { shop: ShopView; onSignedOut(): void }): JSX.Element {
  const { page, query } = useRoute();
  const signOut = useAttempt();
  const section = SECTIONS.find(([name]) => name === page)?.[2] ?? NoSuchPage;
  const View = page === "orders" && query.id ? OrderPage : section;
  return (
    <div class="frame">
      <header>
        <p class="shop">
          <b>{shop.name}</b>
          <small>Tillgate {shop.version}</small>
        </p>
        <nav aria-label="Console">
          {SECTIONS.map(([name, title]) => (
            <a key={name} href={linkTo(name)} aria-current={name === page ? "page" : undefined}>
              {title}
            </a>
          ))}
        </nav>
        <button type="button" onClick={() => signOut.run(() => send("DELETE", "session").then(onSignedOut))}>
          Sign out
        </button>
      </header>
      <main>
        <Problem text={signOut.error} />
        <View key={query.id} shop={shop} query={query} />
      </main>
    </div>
  );
}
