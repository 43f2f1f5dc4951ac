// The emails to a buyer.
import type { Entries } from "../entry.ts";

export const EMAIL = {
  "email.confirmation_subject": {
    en: "Your order {order} from {shop}",
    de: "Ihre Bestellung {order} bei {shop}",
    fr: "Votre commande {order} chez {shop}",
    es: "Su pedido {order} en {shop}",
    ja: "【{shop}】ご注文の確認（{order}）",
  },
  "email.confirmation_thanks": {
    en: "Thank you for your order {order} from {shop}.",
    de: "Vielen Dank für Ihre Bestellung {order} bei {shop}.",
    fr: "Merci pour votre commande {order} chez {shop}.",
    es: "Gracias por su pedido {order} en {shop}.",
    ja: "{shop}をご利用いただきありがとうございます。ご注文（{order}）を承りました。",
  },
  "email.amount": {
    en: "{label}: {amount}",
    de: "{label}: {amount}",
    fr: "{label} : {amount}",
    es: "{label}: {amount}",
    ja: "{label}：{amount}",
  },
  "email.pieces": {
    en: "{quantity} × {item}",
    de: "{quantity} × {item}",
    fr: "{quantity} × {item}",
    es: "{quantity} × {item}",
    ja: "{item} × {quantity}",
  },
  "email.measure": {
    en: "{item}, {quantity} at {price}/{unit}",
    de: "{item}, {quantity} zu {price}/{unit}",
    fr: "{item}, {quantity} à {price}/{unit}",
    es: "{item}, {quantity} a {price}/{unit}",
    ja: "{item} {quantity}（{price}/{unit}）",
  },
  "email.shipping_to": {
    en: "Shipping to:",
    de: "Lieferung an:",
    fr: "Livraison à :",
    es: "Envío a:",
    ja: "お届け先：",
  },
  "email.pickup_at": {
    en: "Pickup at:",
    de: "Abholung bei:",
    fr: "Retrait à :",
    es: "Recogida en:",
    ja: "受け取り場所：",
  },
  "email.download": {
    en: "Download {name}:",
    de: "{name} herunterladen:",
    fr: "Télécharger {name} :",
    es: "Descargar {name}:",
    ja: "{name}のダウンロード：",
  },
  "email.follow": {
    en: "Follow your order here:",
    de: "Hier können Sie Ihre Bestellung verfolgen:",
    fr: "Suivez votre commande ici :",
    es: "Siga su pedido aquí:",
    ja: "ご注文の状況はこちらからご確認いただけます：",
  },
} satisfies Entries;
