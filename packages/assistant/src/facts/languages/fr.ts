import type { Vocabulary } from "../vocabulary.ts";

export const FRENCH: Vocabulary = {
  topics: {
    shipping: {
      words: "livraisons?|expedition|etranger|international",
      phrases:
        "livrez|expediez|(?:livrer|expedier|envoyer|livraison) … (?:en|au|aux|vers|pour) (?:l[ae]? )?@|(?:frais|modes?|tarifs?) d(?:e)? (?:port|livraison|expedition|envoi)|livraison (?:gratuite|offerte)|coute la livraison",
    },
    delivery_time: {
      phrases: "delais? d(?:e)? (?:livraison|expedition)|combien de (?:temps|jours) … (?:livraison|livrer|livre)",
    },
    payment: {
      words: "payer|paiements?|paypal|visa|mastercard|virement|cartes? (?:bancaires?|de credit)",
      phrases: "(?:moyens?|modes?|methodes?) de paiement|(?:payer|regler) (?:par|avec)",
    },
    currency: {
      words: "devises?|monnaie",
      phrases: "quelles? devises?",
    },
    locations: {
      words: "magasins?|boutiques?|adresse",
      phrases: "ou (?:etes vous|se trouve (?:votre|le|la) (?:magasin|boutique))",
    },
    hours: {
      words: "horaires?|ouverte?s?|fermez|ouvrez",
      phrases: "(?:horaires?|heures) d ouverture|etes vous ouverts?",
    },
    pickup: {
      words: "retrait",
      phrases:
        "retrait (?:en magasin|en boutique|sur place)|(?:retirer|recuperer|chercher) … (?:commande|magasin|boutique|sur place)",
    },
    returns: {
      words: "retours?|remboursements?|echanges?",
      phrases: "(?:politique|delai|conditions|frais) de (?:retour|remboursement)|retourner|renvoyer|retractation",
    },
    privacy: {
      words: "confidentialite|rgpd",
      phrases: "politique de confidentialite|(?:mes donnees|donnees personnelles)",
    },
    terms: {
      phrases: "cgv|cgu|conditions (?:generales|de vente|d utilisation)",
    },
    contact: {
      words: "contact|e ?mail|adresse e ?mail",
      phrases: "vous (?:contacter|joindre|appeler)|service client|numero de telephone",
    },
    seller: {
      phrases: "mentions legales|siret|numero de tva",
    },
  },
  filler: `a|acceptez|au|aux|avec|avez|bonjour|c|ce|combien|comment|coute|d|de|des|du|elle|en|est|et|etes|faites|gratuite?|il|je|l|la|le|les|ou|par|pays
    peut|peux|on|plait|possible|pour|prix|proposez|puis|qu|que|quel(?:le)?s?|quand|s|sont|un|une|vos|votre|vous|y|aujourd hui|demain|dimanche|samedi`,
  beforePlace: "en|au|aux|a|vers|pour|et|ou",
  elsewhere: "livrez (?:vous )?(?:a|en|aux?)|pays|ou livrez|etranger|international",
  unknowable: "suivi|d ou|ou est (?:ma commande|mon colis)",
};
