// What a buyer reads in place of a text that is written for a platform. Each key is that text's, after `for_buyer.`.
import type { Entries } from "../entry.ts";

const UNKNOWN_COUNTRY = {
  en: "This country is not recognised. Choose it from the list.",
  de: "Dieses Land ist unbekannt. Bitte wählen Sie es aus der Liste.",
  fr: "Ce pays n’est pas reconnu. Choisissez-le dans la liste.",
  es: "No se reconoce este país. Elíjalo en la lista.",
  ja: "この国・地域を認識できません。一覧からお選びください。",
};

/** An item that could not be priced is known only by its id, and so is not named. */
const OTHER_UNIT = {
  en: "An item was asked for in a unit that it is not sold in, so that was left out. Check the quantities.",
  de: "Ein Artikel wurde in einer Einheit gewünscht, in der er nicht verkauft wird. Das wurde nicht übernommen. Bitte prüfen Sie die Mengen.",
  fr: "Un article a été demandé dans une unité où il n’est pas vendu, ce qui n’a pas été pris en compte. Vérifiez les quantités.",
  es: "Se pidió un artículo en una unidad en la que no se vende, y no se ha tenido en cuenta. Revise las cantidades.",
  ja: "取り扱いのない単位で指定された商品があり、その指定は反映されていません。数量をご確認ください。",
};

const UNUSABLE_CARD = {
  en: "This card cannot be used here, and nothing was charged. Try another payment method.",
  de: "Diese Karte kann hier nicht verwendet werden. Es wurde nichts abgebucht. Bitte versuchen Sie eine andere Zahlungsart.",
  fr: "Cette carte ne peut pas être utilisée ici, et rien n’a été débité. Essayez un autre moyen de paiement.",
  es: "Esta tarjeta no se puede usar aquí y no se ha cobrado nada. Pruebe con otro método de pago.",
  ja: "このカードはご利用いただけません。請求は行われていません。別のお支払い方法をお試しください。",
};

const CHECK_AGAIN = {
  en: "Your order has changed, and nothing was charged. Check it, and pay again.",
  de: "Ihre Bestellung hat sich geändert. Es wurde nichts abgebucht. Bitte prüfen Sie sie und bezahlen Sie erneut.",
  fr: "Votre commande a changé, et rien n’a été débité. Vérifiez-la, puis payez de nouveau.",
  es: "Su pedido ha cambiado y no se ha cobrado nada. Revíselo y vuelva a pagar.",
  ja: "ご注文の内容が変わりました。請求は行われていません。ご確認のうえ、もう一度お支払いください。",
};

export const FOR_BUYER = {
  "for_buyer.address.country_unknown": UNKNOWN_COUNTRY,
  "for_buyer.shop.country_unknown": UNKNOWN_COUNTRY,
  "for_buyer.shop.region_unknown": {
    en: "This state or region is not recognised, and the total depends on it. Choose it from the list.",
    de: "Diese Region ist unbekannt, und die Gesamtsumme hängt von ihr ab. Bitte wählen Sie sie aus der Liste.",
    fr: "Cette région n’est pas reconnue, et le total en dépend. Choisissez-la dans la liste.",
    es: "No se reconoce esta región, y el total depende de ella. Elíjala en la lista.",
    ja: "この州・地域を認識できないため、合計金額を計算できません。一覧からお選びください。",
  },
  "for_buyer.buyer.email_missing": {
    en: "Enter your email address.",
    de: "Bitte geben Sie Ihre E-Mail-Adresse an.",
    fr: "Saisissez votre adresse e-mail.",
    es: "Indique su dirección de correo electrónico.",
    ja: "メールアドレスを入力してください。",
  },
  "for_buyer.buyer.email_invalid": {
    en: "This email address is not valid. Check it.",
    de: "Diese E-Mail-Adresse ist ungültig. Bitte prüfen Sie sie.",
    fr: "Cette adresse e-mail n’est pas valide. Vérifiez-la.",
    es: "Esta dirección de correo electrónico no es válida. Revísela.",
    ja: "メールアドレスが正しくありません。ご確認ください。",
  },
  "for_buyer.fulfillment.choose_address": {
    en: "Choose one of the addresses.",
    de: "Bitte wählen Sie eine der Adressen.",
    fr: "Choisissez l’une des adresses.",
    es: "Elija una de las direcciones.",
    ja: "お届け先をお選びください。",
  },
  "for_buyer.lines.none": {
    en: "There is nothing left to buy.",
    de: "Es ist nichts mehr zu kaufen.",
    fr: "Il ne reste rien à acheter.",
    es: "No queda nada que comprar.",
    ja: "ご購入いただく商品がありません。",
  },
  "for_buyer.units.sold_by_piece": OTHER_UNIT,
  "for_buyer.units.sold_by_measure": OTHER_UNIT,
  "for_buyer.checkout.busy": {
    en: "Your order is being placed, so it cannot be changed now.",
    de: "Ihre Bestellung wird gerade aufgegeben und kann jetzt nicht geändert werden.",
    fr: "Votre commande est en cours de validation et ne peut pas être modifiée pour le moment.",
    es: "Su pedido se está tramitando y no se puede cambiar ahora.",
    ja: "ご注文を処理しているため、現在は変更できません。",
  },
  "for_buyer.checkout.total_changed": {
    en: "The total has changed from {before} to {after}, and nothing was charged. Check it, and pay again.",
    de: "Die Gesamtsumme hat sich von {before} auf {after} geändert. Es wurde nichts abgebucht. Bitte prüfen Sie sie und bezahlen Sie erneut.",
    fr: "Le total est passé de {before} à {after}, et rien n’a été débité. Vérifiez-le, puis payez de nouveau.",
    es: "El total ha cambiado de {before} a {after} y no se ha cobrado nada. Revíselo y vuelva a pagar.",
    ja: "合計金額が{before}から{after}に変わりました。請求は行われていません。ご確認のうえ、もう一度お支払いください。",
  },
  "for_buyer.checkout.total_not_shown": CHECK_AGAIN,
  "for_buyer.connector.changed": CHECK_AGAIN,
  "for_buyer.handoff.outdated": {
    en: "The shop now takes payment in its own checkout. Go back to where you were shopping to start again.",
    de: "Bezahlt wird jetzt an der Kasse des Shops. Bitte kehren Sie zu Ihrem Einkauf zurück und beginnen Sie von vorn.",
    fr: "Le paiement se fait désormais sur le site de la boutique. Retournez là où vous faisiez vos achats pour recommencer.",
    es: "El pago se realiza ahora en la propia tienda. Vuelva a donde estaba comprando para empezar de nuevo.",
    ja: "お支払いはショップの購入手続きページで行うようになりました。お買い物をしていた画面に戻り、最初からやり直してください。",
  },
  "for_buyer.payment.needs_confirmation": {
    en: "Your bank wants you to confirm this payment. Nothing has been charged: pay here, and it will ask you.",
    de: "Ihre Bank möchte, dass Sie diese Zahlung bestätigen. Es wurde nichts abgebucht: Bezahlen Sie hier, dann fragt sie nach.",
    fr: "Votre banque demande une confirmation de ce paiement. Rien n’a été débité : payez ici, et elle vous la demandera.",
    es: "Su banco quiere que confirme este pago. No se ha cobrado nada: pague aquí y se lo pedirá.",
    ja: "カード会社による本人認証が必要です。請求はまだ発生していません。このページでお支払いいただくと、認証画面が表示されます。",
  },
  "for_buyer.payment.unanswered": {
    en: "The payment could not be made, and nothing was charged. Try again.",
    de: "Die Zahlung war nicht möglich. Es wurde nichts abgebucht. Bitte versuchen Sie es erneut.",
    fr: "Le paiement n’a pas pu être effectué, et rien n’a été débité. Réessayez.",
    es: "No se ha podido realizar el pago y no se ha cobrado nada. Inténtelo de nuevo.",
    ja: "お支払いを完了できませんでした。請求は行われていません。もう一度お試しください。",
  },
  "for_buyer.card.token_used": {
    en: "Enter your card's details again. Nothing was charged this time.",
    de: "Bitte geben Sie Ihre Kartendaten erneut ein. Diesmal wurde nichts abgebucht.",
    fr: "Saisissez de nouveau les informations de votre carte. Rien n’a été débité cette fois-ci.",
    es: "Vuelva a introducir los datos de su tarjeta. Esta vez no se ha cobrado nada.",
    ja: "カード情報をもう一度入力してください。今回の請求は行われていません。",
  },
  "for_buyer.card.test_card": {
    en: "That is a test card, and this shop takes real payments.",
    de: "Das ist eine Testkarte, und dieser Shop nimmt echte Zahlungen an.",
    fr: "C’est une carte de test, et cette boutique accepte de vrais paiements.",
    es: "Es una tarjeta de prueba, y esta tienda acepta pagos reales.",
    ja: "これはテスト用のカードです。このショップでは実際のお支払いのみ受け付けています。",
  },
  "for_buyer.card.wrong_mode": UNUSABLE_CARD,
  "for_buyer.card.not_a_token": UNUSABLE_CARD,
} satisfies Entries;
