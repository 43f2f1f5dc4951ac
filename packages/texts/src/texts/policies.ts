// Policies, on the buyer's pages and in the confirmation.
import type { Entries } from "../entry.ts";

export const POLICIES = {
  "page.policy.return": { en: "Returns", de: "Rückgabe", fr: "Retours", es: "Devoluciones", ja: "返品" },
  "page.policy.warranty": { en: "Warranty", de: "Garantie", fr: "Garantie", es: "Garantía", ja: "保証" },
  "page.policy.other": { en: "Please note", de: "Hinweis", fr: "À noter", es: "Aviso", ja: "ご案内" },
  "page.policy.more": { en: "Details", de: "Einzelheiten", fr: "En savoir plus", es: "Más información", ja: "詳細" },
  "email.policy_for": {
    en: "{title} ({items})",
    de: "{title} ({items})",
    fr: "{title} ({items})",
    es: "{title} ({items})",
    ja: "{title}（{items}）",
  },
} satisfies Entries;
