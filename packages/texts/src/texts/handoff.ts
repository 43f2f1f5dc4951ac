// Sending the buyer to the merchant's own checkout.
import type { Entries } from "../entry.ts";

export const HANDOFF = {
  "handoff.pay_there": {
    en: "Please finish your order in the shop’s own checkout, where you see the final total and pay.",
    de: "Bitte schließen Sie Ihre Bestellung an der Kasse des Shops ab. Dort sehen Sie den Endbetrag und bezahlen.",
    fr: "Veuillez terminer votre commande sur le site de la boutique, où vous verrez le total définitif et pourrez payer.",
    es: "Termine su pedido en la propia tienda, donde verá el total definitivo y podrá pagar.",
    ja: "ショップの購入手続きページでご注文を完了してください。最終的な合計金額の確認とお支払いは、そちらで行えます。",
  },
  "handoff.continue": {
    en: "Continue to checkout",
    de: "Weiter zur Kasse",
    fr: "Poursuivre la commande",
    es: "Continuar con el pedido",
    ja: "購入手続きに進む",
  },
  "handoff.too_many_items": {
    en: "These are too many different items to take to the shop’s checkout at once. Remove some, and order them separately.",
    de: "So viele verschiedene Artikel lassen sich nicht auf einmal zur Kasse des Shops mitnehmen. Bitte entfernen Sie einige und bestellen Sie diese getrennt.",
    fr: "Il y a trop d’articles différents pour les transmettre à la boutique en une fois. Retirez-en quelques-uns et commandez-les séparément.",
    es: "Hay demasiados artículos distintos para llevarlos a la tienda de una vez. Quite algunos y pídalos por separado.",
    ja: "商品の種類が多すぎるため、一度にショップへ引き継げません。一部を削除し、別にご注文ください。",
  },
  "handoff.outdated": {
    en: "The shop now takes payment in its own checkout. Update this checkout, or start a new one.",
    de: "Bezahlt wird jetzt an der Kasse des Shops. Bitte aktualisieren Sie diesen Bestellvorgang oder beginnen Sie einen neuen.",
    fr: "Le paiement se fait désormais sur le site de la boutique. Mettez cette commande à jour ou commencez-en une nouvelle.",
    es: "El pago se realiza ahora en la propia tienda. Actualice este proceso de compra o inicie uno nuevo.",
    ja: "お支払いはショップの購入手続きページで行うようになりました。この購入手続きを更新するか、最初からやり直してください。",
  },
  "handoff.add_item": {
    en: "The link cannot put {item} in the shop’s basket. Please add it there.",
    de: "Der Link kann {item} nicht in den Warenkorb des Shops legen. Bitte fügen Sie den Artikel dort hinzu.",
    fr: "Le lien ne peut pas mettre {item} dans le panier de la boutique. Veuillez l’y ajouter.",
    es: "El enlace no puede poner {item} en la cesta de la tienda. Añádalo allí.",
    ja: "{item}はリンクからショップのカートに入れられません。ショップで追加してください。",
  },
  "handoff.enter_code": {
    en: "Please enter the code {code} again in the shop’s checkout.",
    de: "Bitte geben Sie den Code {code} an der Kasse des Shops noch einmal ein.",
    fr: "Veuillez saisir de nouveau le code {code} sur le site de la boutique.",
    es: "Vuelva a introducir el código {code} en la tienda.",
    ja: "コード {code} は、ショップの購入手続きページでもう一度ご入力ください。",
  },
  "handoff.other_amount": {
    en: "Other",
    de: "Sonstiges",
    fr: "Autre",
    es: "Otros",
    ja: "その他",
  },
} satisfies Entries;
