export { isTextKey, TEXT_KEYS, type TextKey } from "./builtin.ts";
export { forBuyer, retold } from "./buyers.ts";
export { canonicalTag, isSameLanguage } from "./choice.ts";
export { LANGUAGES } from "./entry.ts";
export { flawInText, textsMissingIn } from "./flaws.ts";
export { linkTitle } from "./links.ts";
export { type OwnTexts, openTexts, type Texts } from "./texts.ts";
export { ENGLISH, type Values, type Wording } from "./wording.ts";
