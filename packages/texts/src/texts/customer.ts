// What a buyer is told of having an account.
import type { Entries } from "../entry.ts";

export const CUSTOMER = {
  "customer.account_needed": {
    en: "This shop sells only to customers with an account. Link yours in the app that brought you here, and start again there.",
    de: "Dieser Shop verkauft nur an Kunden mit Konto. Verknüpfen Sie Ihres in der App, die Sie hierher geführt hat, und beginnen Sie dort neu.",
    fr: "Cette boutique ne vend qu’aux clients qui ont un compte. Associez le vôtre dans l’application d’où vous venez, puis recommencez.",
    es: "Esta tienda solo vende a clientes con cuenta. Vincule la suya en la aplicación de la que viene y empiece de nuevo allí.",
    ja: "このショップではアカウントをお持ちのお客様のみご購入いただけます。元のアプリでアカウントを連携し、もう一度お手続きください。",
  },
  "customer.link_ended": {
    en: "This checkout was made for an account that is no longer linked. Start again in the app that brought you here.",
    de: "Dieser Einkauf wurde für ein Konto begonnen, das nicht mehr verknüpft ist. Beginnen Sie in der App neu, die Sie hierher geführt hat.",
    fr: "Cette commande a été préparée pour un compte qui n’est plus associé. Recommencez dans l’application d’où vous venez.",
    es: "Esta compra se preparó para una cuenta que ya no está vinculada. Empiece de nuevo en la aplicación de la que viene.",
    ja: "このお手続きは、連携が解除されたアカウントで開始されたものです。元のアプリでもう一度お手続きください。",
  },
  "customer.link_for_addresses": {
    en: "Link your account to use your saved addresses.",
    de: "Verknüpfen Sie Ihr Konto, um Ihre gespeicherten Adressen zu nutzen.",
    fr: "Associez votre compte pour utiliser vos adresses enregistrées.",
    es: "Vincule su cuenta para usar sus direcciones guardadas.",
    ja: "アカウントを連携すると、保存済みの住所をご利用いただけます。",
  },
  "customer.addresses": {
    en: "Saved addresses",
    de: "Gespeicherte Adressen",
    fr: "Adresses enregistrées",
    es: "Direcciones guardadas",
    ja: "保存済みの住所",
  },
  "customer.forget_address": {
    en: "Remove this address",
    de: "Diese Adresse entfernen",
    fr: "Supprimer cette adresse",
    es: "Quitar esta dirección",
    ja: "この住所を削除",
  },
  "customer.orders": {
    en: "Latest orders",
    de: "Letzte Bestellungen",
    fr: "Dernières commandes",
    es: "Últimos pedidos",
    ja: "最近のご注文",
  },
  "customer.order": {
    en: "Order {label}",
    de: "Bestellung {label}",
    fr: "Commande {label}",
    es: "Pedido {label}",
    ja: "ご注文 {label}",
  },
  "customer.order_facts": {
    en: "{total}, on {date, date, long}",
    de: "{total}, am {date, date, long}",
    fr: "{total}, le {date, date, long}",
    es: "{total}, el {date, date, long}",
    ja: "{date, date, long}、{total}",
  },
  "discount.rejected_user_not_logged_in": {
    en: "The code {code} is for customers who have linked their account.",
    de: "Der Code {code} gilt für Kunden, die ihr Konto verknüpft haben.",
    fr: "Le code {code} est réservé aux clients qui ont associé leur compte.",
    es: "El código {code} es para clientes que han vinculado su cuenta.",
    ja: "コード「{code}」は、アカウントを連携したお客様のみご利用いただけます。",
  },
  "shop.code_used_by_you": {
    en: "You have used the code {code} before.",
    de: "Sie haben den Code {code} bereits eingelöst.",
    fr: "Vous avez déjà utilisé le code {code}.",
    es: "Ya ha utilizado el código {code}.",
    ja: "コード「{code}」はすでにご利用済みです。",
  },
} satisfies Entries;
