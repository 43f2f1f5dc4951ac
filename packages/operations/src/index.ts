export { isLoopbackHost } from "@tillgate/outbound";
export * from "./backoffice/audit.ts";
export type { BackOffice } from "./backoffice/back-office.ts";
export { BOOKS, BookQuery } from "./backoffice/books/export.ts";
export type { Erased } from "./backoffice/erasure/buyer.ts";
export { MOST_DAYS_TO_PAY } from "./backoffice/invoices/approvals.ts";
export { InvoiceFilter } from "./backoffice/invoices/list.ts";
export { CHANGE_REQUESTS, CHANGE_ROLES, CHANGES, type OrderAction } from "./backoffice/orders/changes.ts";
export { OrderFilter } from "./backoffice/orders/search.ts";
export type { Page } from "./backoffice/paging.ts";
export type { Insight } from "./backoffice/reports/insight.ts";
export type { CallQuery } from "./backoffice/reports/recent.ts";
export { hasRole, ROLES } from "./backoffice/staff/roles.ts";
export { shortId } from "./backoffice/staff/short-ids.ts";
export { ADMIN_NAME, STAFF_TOKEN_PREFIX } from "./backoffice/staff/tokens.ts";
export * from "./backoffice/stock.ts";
export { priceLimitIn } from "./capabilities/catalog/price-limit/limit.ts";
export { pickupLocations } from "./capabilities/fulfillment/pickup.ts";
export * from "./capabilities/identity/index.ts";
export * from "./kernel/attention.ts";
export { type Loop, linked, type Pool, repeat, withinTime } from "./kernel/background.ts";
export type { Budget } from "./kernel/budgets/budget.ts";
export { BUDGETS, type BudgetLimits, type BudgetName, type Budgets } from "./kernel/budgets/budgets.ts";
export { EVERYONE, networkOf } from "./kernel/budgets/spenders.ts";
export { chargeStored } from "./kernel/budgets/storage.ts";
export { memoryTally } from "./kernel/budgets/tallies.ts";
export type * from "./kernel/business.ts";
export { type Collection, collection, PERSONAL } from "./kernel/collection.ts";
export { utcDay } from "./kernel/days.ts";
export { answerExtension } from "./kernel/extensions.ts";
export type { Caller, RegisteredPlatform } from "./kernel/identity/caller.ts";
export { bearerToken } from "./kernel/identity/credentials.ts";
export type { AccessPolicy } from "./kernel/identity/platform-gate.ts";
export { normalizeProfileUrl } from "./kernel/identity/profile-url.ts";
export { digestOf, newId, newSecret, sameSecret, UNGUESSABLE_LENGTH } from "./kernel/ids.ts";
export { type KeyView, PUBLIC_MAX_AGE_SECONDS, perKeyRing } from "./kernel/keys/signing-keys.ts";
export * from "./kernel/module.ts";
export { PATHS, profilePath } from "./kernel/paths.ts";
export type { Answer, BuyerLink, Invocation } from "./kernel/pipeline/invocation.ts";
export { validateOften } from "./kernel/pipeline/validation.ts";
export { retryingConflicts, revise, successor } from "./kernel/revisions.ts";
export type {
  Addition,
  AnswerContext,
  CustomerGrant,
  Extension,
  Logger,
  NoticeSettings,
  Runtime,
} from "./kernel/runtime.ts";
export * from "./kernel/setting-values.ts";
export type { ProcessorContext, ProcessorDefinition } from "./payments/definition.ts";
export { giftCardProcessor } from "./payments/gift-cards/processor.ts";
export { documentPathsOf } from "./payments/listing.ts";
export * from "./ports/assistant.ts";
export * from "./ports/catalog.ts";
export type * from "./ports/downloads.ts";
export * from "./ports/handoff.ts";
export * from "./ports/http.ts";
export * from "./ports/location.ts";
export type * from "./ports/loyalty.ts";
export * from "./ports/mailer.ts";
export * from "./ports/payments.ts";
export type * from "./ports/policy.ts";
export type * from "./ports/records/checkout.ts";
export type * from "./ports/records/order.ts";
export type * from "./ports/records/payment.ts";
export type { Note, StoredRecord } from "./ports/records/record.ts";
export { PROOFS, type Proof } from "./ports/records/record.ts";
export type * from "./ports/sale.ts";
export * from "./ports/shop.ts";
export * from "./ports/stock.ts";
export * from "./ports/store.ts";
export { withIsoCodes } from "./sale/basket.ts";
export { boundedShop } from "./sale/bounded-shop.ts";
export { PAGES, type PageName } from "./sale/buyer/links.ts";
export { listCountries } from "./sale/country-list.ts";
export {
  type CompletionGuard,
  type CompletionReview,
  type PaymentOffer,
  type PaymentPlan,
  type PlannedPayment,
  SALE_CAPABILITIES,
  type SaleExtension,
  saleExtension,
} from "./sale/extension.ts";
export { flawIn } from "./sale/flaws.ts";
export { buyersAddress, groupLines, SHIPPING_GROUP } from "./sale/groups.ts";
export * from "./sale/lines.ts";
export { type ChangeListener, LIVE_RESOURCES, type LiveResource } from "./sale/live.ts";
export * from "./sale/markets.ts";
export { memberPrice } from "./sale/member-prices.ts";
export { hoursLines } from "./sale/opening-hours-text.ts";
export { factsOf, type OrderFacts, SALES_PLATFORMS_A_DAY, TERMS_EDITION } from "./sale/order/facts.ts";
export { refuseLargeAmount } from "./sale/pricing.ts";
export { taxIn } from "./sale/totals.ts";
export type { View } from "./sale/view.ts";
export { wallClock } from "./sale/wall-clock.ts";
export { type Service, type ServiceOptions, startService } from "./service.ts";
