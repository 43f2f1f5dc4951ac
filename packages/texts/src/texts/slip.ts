// The packing slip.
import type { Entries } from "../entry.ts";

export const SLIP = {
  "slip.title": { en: "Packing slip", de: "Lieferschein", fr: "Bon de livraison", es: "Albarán", ja: "納品書" },
  "slip.order": {
    en: "Order {order} of {date}",
    de: "Bestellung {order} vom {date}",
    fr: "Commande {order} du {date}",
    es: "Pedido {order} del {date}",
    ja: "ご注文番号 {order}（{date}）",
  },
  "slip.quantity": { en: "Quantity", de: "Menge", fr: "Quantité", es: "Cantidad", ja: "数量" },
  "slip.item": { en: "Item", de: "Artikel", fr: "Article", es: "Artículo", ja: "商品名" },
  "slip.sku": { en: "SKU", de: "Artikelnummer", fr: "Référence", es: "Referencia", ja: "商品コード" },
  "slip.thanks": {
    en: "Thank you for your order.",
    de: "Vielen Dank für Ihre Bestellung.",
    fr: "Merci pour votre commande.",
    es: "Gracias por su pedido.",
    ja: "ご注文いただきありがとうございます。",
  },
} satisfies Entries;
