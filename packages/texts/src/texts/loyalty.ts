// Memberships, eligibility claims and points.
import type { Entries } from "../entry.ts";

export const LOYALTY = {
  "loyalty.provisional": {
    en: "The benefits of {program} are provisional until a linked account confirms the membership.",
    de: "Die Vorteile von {program} gelten vorläufig, bis das verknüpfte Kundenkonto die Mitgliedschaft bestätigt.",
    fr: "Les avantages de {program} sont provisoires tant que le compte client associé n’a pas confirmé l’adhésion.",
    es: "Las ventajas de {program} son provisionales hasta que la cuenta vinculada confirme la membresía.",
    ja: "{program}の特典は、連携したアカウントで会員資格が確認されるまで仮適用です。",
  },
  "loyalty.unverified": {
    en: "The membership of {program} could not be verified. Link the member's account, or remove the claim from context.eligibility.",
    de: "Die Mitgliedschaft bei {program} konnte nicht bestätigt werden. Verknüpfen Sie das Konto des Mitglieds, oder entfernen Sie die Angabe aus context.eligibility.",
    fr: "L’adhésion à {program} n’a pas pu être vérifiée. Associez le compte du membre, ou retirez-la de context.eligibility.",
    es: "No se ha podido verificar la membresía de {program}. Vincule la cuenta del miembro o quítela de context.eligibility.",
    ja: "{program}の会員資格を確認できませんでした。会員のアカウントを連携するか、context.eligibility から削除してください。",
  },
  "for_buyer.loyalty.unverified": {
    en: "Your membership of {program} is not confirmed. Link your account in the app that sent you here, or continue without member benefits.",
    de: "Ihre Mitgliedschaft bei {program} ist nicht bestätigt. Verknüpfen Sie Ihr Konto in der App, aus der Sie kommen, oder fahren Sie ohne Mitgliedsvorteile fort.",
    fr: "Votre adhésion à {program} n’est pas confirmée. Associez votre compte dans l’application d’où vous venez, ou continuez sans les avantages membres.",
    es: "Su membresía de {program} no está confirmada. Vincule su cuenta en la aplicación de la que viene o continúe sin las ventajas de miembro.",
    ja: "{program}の会員資格が確認されていません。元のアプリでアカウントを連携するか、会員特典なしでお進みください。",
  },
  "loyalty.not_accepted": {
    en: "The claim {claim} brings no benefits here, and was ignored.",
    de: "Die Angabe {claim} bringt hier keine Vorteile und wurde nicht berücksichtigt.",
    fr: "La déclaration {claim} ne donne droit à aucun avantage ici et a été ignorée.",
    es: "La declaración {claim} no da ventajas aquí y se ha ignorado.",
    ja: "{claim} は当店の特典の対象ではないため、適用されませんでした。",
  },
  "loyalty.unavailable": {
    en: "Memberships cannot be looked up just now, so the regular prices apply and no points are earned.",
    de: "Mitgliedschaften lassen sich gerade nicht prüfen. Daher gelten die regulären Preise, und es gibt keine Punkte.",
    fr: "Les adhésions ne peuvent pas être consultées pour le moment : les prix habituels s’appliquent, sans points.",
    es: "Ahora no se pueden consultar las membresías, así que se aplican los precios habituales y no se ganan puntos.",
    ja: "現在、会員情報を確認できないため、通常価格が適用され、ポイントは付与されません。",
  },
  "loyalty.member_prices": {
    en: "These prices are for members of {program}.",
    de: "Diese Preise gelten für Mitglieder von {program}.",
    fr: "Ces prix sont réservés aux membres de {program}.",
    es: "Estos precios son para miembros de {program}.",
    ja: "{program}の会員価格です。",
  },
  "page.loyalty.earns": {
    en: "{name} for this order: {count, number, ::.######}",
    de: "{name} für diese Bestellung: {count, number, ::.######}",
    fr: "{name} pour cette commande : {count, number, ::.######}",
    es: "{name} por este pedido: {count, number, ::.######}",
    ja: "このご注文で獲得する{name}：{count, number, ::.######}",
  },
  "page.loyalty.provisional": {
    en: "Membership not confirmed",
    de: "Mitgliedschaft nicht bestätigt",
    fr: "Adhésion non confirmée",
    es: "Membresía sin confirmar",
    ja: "会員資格は未確認です",
  },
  "page.loyalty.go_without": {
    en: "Continue without member benefits",
    de: "Ohne Mitgliedsvorteile fortfahren",
    fr: "Continuer sans les avantages membres",
    es: "Continuar sin las ventajas de miembro",
    ja: "会員特典なしで進む",
  },
} satisfies Entries;
