// The admin API's answers, for the gateway that gives them and the console that reads them. Times are RFC 3339.
export type * from "./access.ts";
export type * from "./gift-cards.ts";
export type * from "./insight.ts";
export type * from "./invoices.ts";
export type * from "./members.ts";
export type * from "./notices.ts";
export type * from "./orders.ts";
export type * from "./sales.ts";
export type * from "./stock.ts";
