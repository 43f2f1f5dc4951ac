// What `tillgate check` runs.
export { CHECK_IDS, type Examination, examine } from "./examine.ts";
export { type Finding, type Report, reportOf } from "./findings.ts";
export { EMAIL_CHECK, NEEDS_CONFIG, type OwnSettings, SETTINGS_CHECK_IDS } from "./rules/settings.ts";
export { TEST_ADDRESS, TEST_BUYER } from "./test-buyer.ts";
