// The navigation, and the page that the route names.
import type { Role, ShopView } from "@tillgate/admin-api";
import type { FunctionComponent, JSX } from "preact";
import { send } from "../api.ts";
import { Attention } from "../pages/attention.tsx";
import { Audit } from "../pages/audit.tsx";
import { Books } from "../pages/books.tsx";
import { Calls } from "../pages/calls.tsx";
import { Deliveries } from "../pages/deliveries.tsx";
import { GiftCards } from "../pages/gift-cards.tsx";
import { Holds } from "../pages/holds.tsx";
import { Invoices } from "../pages/invoices.tsx";
import { LostSales } from "../pages/lost-sales.tsx";
import { Members } from "../pages/members.tsx";
import { OrderPage } from "../pages/order.tsx";
import { Orders } from "../pages/orders.tsx";
import { OverviewPage } from "../pages/overview.tsx";
import { Platforms } from "../pages/platforms.tsx";
import { Products } from "../pages/products.tsx";
import { Staff } from "../pages/staff.tsx";
import { useAttempt } from "../requests.ts";
import { may } from "../rights.ts";
import { linkTo, useRoute } from "../route.ts";
import { Heading, type PageProps } from "./heading.tsx";
import { Empty, Problem } from "./states.tsx";

const SECTIONS: [page: string, title: string, view: FunctionComponent<PageProps>, least?: Role][] = [
  ["overview", "Overview", OverviewPage],
  ["orders", "Orders", Orders],
  ["invoices", "Invoices", Invoices],
  ["books", "Books", Books],
  ["attention", "Attention", Attention],
  ["holds", "Holds", Holds],
  ["deliveries", "Deliveries", Deliveries],
  ["lost-sales", "Lost sales", LostSales],
  ["platforms", "Platforms", Platforms],
  ["products", "Products", Products],
  ["members", "Members", Members],
  ["gift-cards", "Gift cards", GiftCards],
  ["calls", "Calls", Calls],
  ["audit", "Audit log", Audit, "manage"],
  ["staff", "Staff", Staff, "manage"],
];

function NoSuchPage(): JSX.Element {
  return (
    <>
      <Heading title="No such page" />
      <Empty>Check the link, or choose a page from the menu.</Empty>
    </>
  );
}

function NotYours({ shop, least }: { shop: ShopView; least: Role }): JSX.Element {
  return (
    <>
      <Heading title="Not open to your role" />
      <Empty>
        This page needs the role {least}. Your token has the role {shop.role}.
      </Empty>
    </>
  );
}

export function Frame({ shop, onSignedOut }: { shop: ShopView; onSignedOut(): void }): JSX.Element {
  const { page, query } = useRoute();
  const signOut = useAttempt();
  const [, , section = NoSuchPage, least = "view"] = SECTIONS.find(([name]) => name === page) ?? [];
  const View = page === "orders" && query.id ? OrderPage : section;
  const lacks: Record<string, boolean> = {
    invoices: !shop.has_invoices,
    members: !shop.has_members,
    "gift-cards": !shop.gift_card_currencies,
  };
  return (
    <div class="frame">
      <header>
        <p class="shop">
          <b>{shop.name}</b>
          <small>Tillgate {shop.version}</small>
        </p>
        <nav aria-label="Console">
          {SECTIONS.filter(([name, , , role = "view"]) => may(shop, role) && !lacks[name]).map(([name, title]) => (
            <a key={name} href={linkTo(name)} aria-current={name === page ? "page" : undefined}>
              {title}
            </a>
          ))}
        </nav>
        <p class="caller">
          <small>Signed in as</small>
          {shop.caller.name}
          {shop.caller.staff_id && <span class="muted"> · {shop.role}</span>}
        </p>
        <button type="button" onClick={() => signOut.run(() => send("DELETE", "session").then(onSignedOut))}>
          Sign out
        </button>
      </header>
      <main>
        <Problem text={signOut.error} />
        {may(shop, least) ? <View key={query.id} shop={shop} query={query} /> : <NotYours shop={shop} least={least} />}
      </main>
    </div>
  );
}
