// Product feeds, written from any catalog.
export { type FeedFormat, feedChunks, type Listed } from "./feed.ts";
export type { Finding } from "./findings.ts";
export { GOOGLE } from "./google.ts";
export { LINK_FIELDS } from "./item.ts";
export { type FeedMarket, feedMarket, type MarketChoice } from "./market.ts";
export { OPENAI } from "./openai.ts";
export type { Feed, FeedSettings } from "./terms.ts";
