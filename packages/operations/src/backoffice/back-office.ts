// Everything that the merchant's own API can do.

import type {
  AuditEntry,
  DeliveryView,
  FlagView,
  HoldView,
  MemberView,
  MerchantOrder,
  PackingSlip,
  ProductView,
  Role,
  SalesRow,
  ShopView,
  StockView,
  TestedNotice,
  Waiting,
} from "@tillgate/admin-api";
import { CHECKOUT, Fault, isObject, PAYMENT_TERMS } from "@tillgate/protocol";
import { ATTENTION, clearFlag, viewFlag } from "../kernel/attention.ts";
import type { SigningKeys } from "../kernel/keys/signing-keys.ts";
import type { Runtime } from "../kernel/runtime.ts";
import type { Kind, Records } from "../ports/store.ts";
import { type Actor, AUDIT, type AuditedAction, type AuditedChange, audited, viewAuditEntry } from "./audit.ts";
import { type BookRequest, exportBook } from "./books/export.ts";
import { dismissDeliveries, listDeliveries, replayDelivery } from "./deliveries.ts";
import { type Erased, eraseBuyer } from "./erasure/buyer.ts";
import { type GiftCards, giftCardCurrencies, giftCardsOf } from "./gift-cards.ts";
import { endHold, listHolds } from "./holds.ts";
import { type InvoiceOffice, invoiceOffice } from "./invoices/office.ts";
import { showMember } from "./members.ts";
import type { OrderAction } from "./orders/changes.ts";
import { changeOrder, findOrder, showOrder } from "./orders/orders.ts";
import { packingSlips } from "./orders/packing-slips.ts";
import { type OrderFilter, searchOrders } from "./orders/search.ts";
import { type Page, type PageRequest, paged } from "./paging.ts";
import { timezoneOf } from "./period.ts";
import { listProducts } from "./products.ts";
import { tryReceiver } from "./receivers.ts";
import { orderFor, requireRole } from "./staff/roles.ts";
import { shortFlag, shortHold, shortId, withShortKeys } from "./staff/short-ids.ts";
import { type Staff, staffOf } from "./staff/tokens.ts";
import { changeStock, listStock, stockDetails } from "./stock.ts";
import { sendTestNotice } from "./test-notice.ts";
import { whatWaits } from "./waiting.ts";

export interface BackOffice {
  /** The same back office, whose changes are entered in the audit log under this actor, and whose answers are as that role sees them. */
  actingAs(actor: Actor): BackOffice;
  /** Enters a change that is not the back office's own. */
  audited<Result>(action: AuditedAction, change: AuditedChange<Result>): Promise<Result>;
  /** Throws unless the actor has at least that role, and then enters the `change`. Routes and tools call it first. */
  requireRole(least: Role, change?: AuditedAction): Promise<void>;
  staff: Staff;
  invoices: InvoiceOffice;
  giftCards: GiftCards;
  listAudit(request: PageRequest): Promise<Page<AuditEntry>>;
  shopTraits: Pick<
    ShopView,
    "has_catalog" | "has_invoices" | "has_members" | "gift_card_currencies" | "orders_managed_in_shop" | "timezone"
  >;
  listProducts(request: PageRequest & { query?: string }): Promise<Page<ProductView>>;
  listStock(request: PageRequest & { ids?: readonly string[] }): Promise<Page<StockView>>;
  changeStock(request: unknown, key?: string): Promise<StockView[]>;
  /** `firstDay` is YYYY-MM-DD, in UTC. The figures are committed with the orders, so they are exact. */
  salesSince(firstDay: string): Promise<SalesRow[]>;
  listOrders(request: PageRequest & OrderFilter & { query?: string }): Promise<Page<MerchantOrder>>;
  /** A CSV file, which is made as it is read. A piece may be empty. */
  exportBook(request: BookRequest): AsyncGenerator<string, void>;
  showOrder(name: string): Promise<MerchantOrder>;
  showMember(email: string, limit: number): Promise<MemberView>;
  packingSlips(name: string, shipment?: string): Promise<PackingSlip[]>;
  changeOrder(name: string, action: OrderAction, request: unknown, key?: string): Promise<MerchantOrder>;
  /** Pending ones come as one page, the next to be tried first. */
  listDeliveries(state: DeliveryView["state"], request: PageRequest): Promise<Page<DeliveryView>>;
  replayDelivery(id: string): Promise<DeliveryView>;
  dismissDeliveries(ids: readonly string[]): Promise<{ dismissed: number }>;
  whatWaits(): Promise<Waiting>;
  tryReceiver(id: string): Promise<{ waiting: number }>;
  sendTestNotice(): Promise<TestedNotice[]>;
  listFlags(request: PageRequest): Promise<Page<FlagView>>;
  dismissFlag(id: string): Promise<void>;
  listHolds(): Promise<HoldView[]>;
  endHold(checkoutId: string): Promise<HoldView>;
  eraseBuyer(email: string): Promise<Erased>;
  keys: Pick<SigningKeys, "list" | "rotate" | "revoke">;
}

function pageOf<K extends Kind, Entry>(
  { store }: Runtime,
  kind: K,
  { group, ...page }: PageRequest & { group?: string },
  view: (record: Records[K]) => Entry,
): Promise<Page<Entry>> {
  return paged(page, (listing) => store.list(kind, { group, ...listing }), view);
}

/** Amounts say what was asked for. The rest of a request may name a buyer, whom the log could never forget. */
async function amountsIn(runtime: Runtime, orderName: string, request: unknown): Promise<AuditedAction["details"]> {
  const { amount, all } = isObject(request) ? request : {};
  if (typeof amount !== "number") return all === true ? { all } : undefined;
  // An attempt on an order that cannot be found is entered too.
  const order = await findOrder(runtime, orderName).catch(() => undefined);
  return { amount, currency: order?.quote.currency };
}

/** Below `manage`, nothing is shown that leads to a buyer's link. */
function asSeenBy(runtime: Runtime, role: Role, office: BackOffice): BackOffice {
  if (role === "manage") return office;
  const shown = (order: MerchantOrder): MerchantOrder => orderFor(runtime, role, order);
  return {
    ...office,
    listOrders: (...args) => office.listOrders(...args).then((page) => ({ ...page, entries: page.entries.map(shown) })),
    showOrder: (...args) => office.showOrder(...args).then(shown),
    changeOrder: (...args) => office.changeOrder(...args).then(shown),
    exportBook: (request) => withShortKeys(office.exportBook(request)),
    listFlags: (request) =>
      office.listFlags(request).then((page) => ({ ...page, entries: page.entries.map(shortFlag) })),
    whatWaits: () => office.whatWaits().then((waiting) => ({ ...waiting, holds: waiting.holds.map(shortHold) })),
    listHolds: async () => (await office.listHolds()).map(shortHold),
    async endHold(id) {
      const named = (await office.listHolds()).find(({ checkout_id }) => shortId(checkout_id) === id);
      return shortHold(await office.endHold(named?.checkout_id ?? id));
    },
  };
}

const GATEWAY: Actor = { via: "api", role: "manage" };

export function backOffice(runtime: Runtime, keys: SigningKeys, actor: Actor = GATEWAY): BackOffice {
  const { shop, store } = runtime;
  const audit: BackOffice["audited"] = (action, change) => audited(runtime, actor, action, change);
  async function dismissFlag(id: string): Promise<void> {
    if (!(await clearFlag(runtime, id))) throw new Fault("not_found", "No such flag.");
  }
  return {
    actingAs: (other) => asSeenBy(runtime, other.role, backOffice(runtime, keys, other)),
    audited: audit,
    requireRole: (least, change) => requireRole(runtime, actor, least, change),
    staff: staffOf(runtime, actor),
    invoices: invoiceOffice(runtime, actor),
    giftCards: giftCardsOf(runtime, actor),
    shopTraits: {
      has_catalog: shop.catalog !== undefined,
      has_invoices: runtime.extensionsOf(CHECKOUT).has(PAYMENT_TERMS),
      has_members: runtime.business.loyalty && true,
      gift_card_currencies: giftCardCurrencies(runtime),
      orders_managed_in_shop: shop.orders !== undefined,
      timezone: timezoneOf(runtime),
    },

    listOrders: (request) => searchOrders(runtime, { ...request, query: request.query || undefined }),
    exportBook: (request) => exportBook(runtime, request),
    showOrder: (name) => showOrder(runtime, name),
    showMember: (email, limit) => showMember(runtime, email, limit),
    packingSlips: async (name, shipment) => packingSlips(runtime, await findOrder(runtime, name), shipment),
    salesSince: (firstDay) => store.salesSince(firstDay),
    listDeliveries: (state, page) => listDeliveries(runtime, state, page),
    whatWaits: () => whatWaits(runtime),
    listFlags: (page) => pageOf(runtime, "notes", { ...page, group: ATTENTION }, viewFlag),
    listHolds: () => listHolds(runtime),
    listProducts: (page) => listProducts(shop, page),
    listStock: (page) => listStock(shop, page),
    listAudit: (page) => pageOf(runtime, "notes", { ...page, group: AUDIT }, viewAuditEntry),

    changeOrder: async (target, action, request, key) =>
      audit(
        { action: `order.${action}`, target, details: await amountsIn(runtime, target, request) },
        (_, concludeAs) => changeOrder(runtime, target, action, request, key, concludeAs),
      ),
    changeStock: (request, key) =>
      audit({ action: "stock.change", details: stockDetails(request) }, (wasRepeated) =>
        changeStock(shop, request, key, wasRepeated),
      ),
    replayDelivery: (target) => audit({ action: "delivery.replay", target }, () => replayDelivery(runtime, target)),
    dismissDeliveries: (ids) =>
      audit({ action: "delivery.dismiss", target: ids[0], details: { count: ids.length } }, () =>
        dismissDeliveries(runtime, ids),
      ),
    tryReceiver: (target) => audit({ action: "receiver.try", target }, () => tryReceiver(runtime, target)),
    sendTestNotice: () => audit({ action: "notice.test" }, () => sendTestNotice(runtime)),
    dismissFlag: (target) => audit({ action: "flag.dismiss", target }, () => dismissFlag(target)),
    endHold: (target) => audit({ action: "hold.end", target }, () => endHold(runtime, target)),
    eraseBuyer: (email) => audit({ action: "buyer.erase" }, () => eraseBuyer(runtime, email)),
    keys: {
      list: () => keys.list(),
      rotate: (graceMs) =>
        audit({ action: "key.rotate", details: { grace_seconds: graceMs / 1000 } }, () => keys.rotate(graceMs)),
      revoke: (target) => audit({ action: "key.revoke", target }, () => keys.revoke(target)),
    },
  };
}
