// The page of a bank's challenge, which a platform presents.
import type { Entries } from "../../entry.ts";

export const PAGE_ACTION = {
  "page.action.failed": {
    en: "Go back to the app where you began. It shows what has become of your order.",
    de: "Kehren Sie zu der App zurück, in der Sie begonnen haben. Dort sehen Sie den Stand Ihrer Bestellung.",
    fr: "Retournez dans l’application où vous avez commencé. Vous y verrez l’état de votre commande.",
    es: "Vuelva a la aplicación en la que empezó. Allí verá el estado de su pedido.",
    ja: "ご注文を始めたアプリに戻って、ご注文の状況をご確認ください。",
  },
} satisfies Entries;
