// The emails that tell of a return and of a credit.
import type { Entries } from "../entry.ts";

export const ADJUSTMENTS = {
  "email.return_subject": {
    en: "We have received your return for order {order} from {shop}",
    de: "Ihre Rücksendung zur Bestellung {order} bei {shop} ist eingegangen",
    fr: "Nous avons reçu votre retour pour la commande {order} chez {shop}",
    es: "Hemos recibido la devolución de su pedido {order} en {shop}",
    ja: "【{shop}】返品受領のお知らせ（{order}）",
  },
  "email.return_text": {
    en: "We have received these items back from your order {order}:",
    de: "Diese Artikel aus Ihrer Bestellung {order} haben wir zurückerhalten:",
    fr: "Nous avons reçu en retour ces articles de votre commande {order} :",
    es: "Hemos recibido de vuelta estos artículos de su pedido {order}:",
    ja: "ご注文（{order}）のうち、以下の商品の返品を受領しました。",
  },
  "email.credit_subject": {
    en: "A credit on your order {order} from {shop}",
    de: "Gutschrift zu Ihrer Bestellung {order} bei {shop}",
    fr: "Réduction accordée sur votre commande {order} chez {shop}",
    es: "Abono en su pedido {order} en {shop}",
    ja: "【{shop}】一部ご返金のお知らせ（{order}）",
  },
  "email.credit_text": {
    en: "We have credited part of what you paid for your order {order}. The items you ordered are unchanged.",
    de: "Wir schreiben Ihnen einen Teil des Betrags Ihrer Bestellung {order} gut. An den bestellten Artikeln ändert sich nichts.",
    fr: "Nous vous restituons une partie du montant de votre commande {order}. Les articles commandés restent inchangés.",
    es: "Le abonamos una parte del importe de su pedido {order}. Los artículos del pedido no cambian.",
    ja: "ご注文（{order}）の代金の一部を返金いたします。ご注文の商品に変更はありません。",
  },
} satisfies Entries;
