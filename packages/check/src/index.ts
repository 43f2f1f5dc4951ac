// What `tillgate check` runs.
export { CHECK_IDS, type Examination, examine } from "./examine.ts";
export type { Finding, Report } from "./findings.ts";
export { TEST_ADDRESS, TEST_BUYER } from "./test-buyer.ts";
