import type { Vocabulary } from "../vocabulary.ts";

export const GERMAN: Vocabulary = {
  topics: {
    shipping: {
      words: "versand|expressversand|lieferung(?:en)?|liefern|porto|ausland|weltweit|international",
      phrases: `(?:liefer|versend|verschick|schick)(?:t|n|en|st|est|et) … (?:nach|in) (?:die |den )?@|(?:liefer|versend|verschick)(?:t|n|en|st|est|et) (?:ihr|sie|du)|schick(?:t ihr|en sie|st du) … nach
        (?:versand|lieferung|porto) (?:nach|in die|innerhalb)|@ (?:liefern|geliefert|versenden|verschicken|schicken)|kostet (?:der versand|die lieferung|das porto|die spedition|express(?= $))
        (?:versand|liefer|porto)(?:kosten(?:frei)?|arten|optionen|gebuhr(?:en)?|lander|bedingungen)|portofrei|gratisversand|kostenloser? (?:versand|lieferung)`,
    },
    delivery_time: {
      phrases:
        "(?:liefer|versand)(?:zeit(?:en)?|dauer)|wie (?:lange?|schnell) … (?<!nach (?:de[mr] )?)(?:versand|lieferung|liefer[nt]|geliefert)|wann … (?:geliefert|ankommen)|wann kommt … an",
    },
    payment: {
      words:
        "(?:be)?zahlen|(?:be)?zahlung|paypal|klarna|visa|mastercard|(?:kredit|ec |giro)karten?|girocard|lastschrift|vorkasse|uberweisung|nachnahme|(?:apple|google) pay",
      phrases:
        "(?:zahlungs|bezahl|zahl)(?:art(?:en)?|methoden?|moglichkeit(?:en)?|mittel|weisen?)|(?:mit|per|auf|bar) … (?:be)?zahlen|auf rechnung",
    },
    currency: {
      words: "wahrung(?:en)?",
      phrases: "welche[nr]? wahrung(?:en)?|in (?:euro|franken|dollar|chf|eur|usd) (?:be)?zahlen",
    },
    locations: {
      words: "laden|ladengeschaft|geschaft|filialen?|standorte?|adresse|anschrift",
      phrases:
        "wo (?:seid ihr|sitzt ihr|finde ich euch|finde ich sie)|wo (?:ist|liegt) (?:euer|ihr|der) laden|(?:einen laden|eine filiale|ein geschaft) in",
    },
    hours: {
      words: "geoffnet|offen|geschlossen|offnet|schliesst",
      phrases:
        "o(?:e)?ffnungszeit(?:en)?|geschaftszeiten|(?:ihr|sie|laden) … geoffnet|(?:habt ihr|haben sie) … (?:offen|auf(?= $))",
    },
    pickup: {
      phrases: "abholen|(?:selbst)?abholung|abholbar|click (?:and |und )?collect",
    },
    returns: {
      words: "ruckgabe|retouren?|umtausch|erstattung|widerruf",
      phrases:
        "(?:ruckgabe|widerrufs|umtausch)(?:recht|frist|bedingungen|belehrung)|zuruck(?:geben|schicken|senden)|umtauschen|widerrufen|rucksendung|ruckversand|ruckerstattung|geld zuruck",
    },
    privacy: {
      phrases: "datenschutz(?:erklarung)?|dsgvo|meinen? daten",
    },
    terms: {
      phrases: "agbs?|(?:geschafts|nutzungs)bedingungen",
    },
    contact: {
      words: "kontakt|e ?mail(?: ?adresse)?",
      phrases:
        "kontaktieren|kontaktdaten|telefonnummer|kunden(?:service|dienst)|(?:euch|sie) … (?:erreichen|anrufen)|erreiche ich (?:euch|sie|jemanden|den (?:shop|laden|support))",
    },
    seller: {
      words: "firma|betreiber",
      phrases: "impressum|ust ?id(?:nr)?|(?:umsatz)?steuer ?(?:id|nummer)|handelsregister|wer betreibt",
    },
  },
  filler: `ab|aber|akzeptier(?:t|en)|alle|als|am|an|auch|auf|bei|bekomme|bestellen|bestellung|bieten|bietet|bis|bitte|da|das|dem|den|denn|der|die|du|ein|eine|einen
    es|euch|euer|euere?|eure[mnr]?|finde|fur|geht|gibt|gibts|gratis|haben|habt|hallo|hast|heute|hoch|ich|ihnen|ihr|ihre[mnr]?|im|in|ins|ist|jetzt
    kann|kaufen|konnen|kosten|kostenlose?[nr]?|kostet|land|lander|lautet|man|mit|moglich|morgen|nach|nehm(?:t|en)|oder|per|sie|sind|seid|teuer|und|viel
    wann|was|welche[mnrs]?|wie|wieviel|wir|wo|wohin|zu|zum|(?:mon|diens|donners|frei|sams|sonn)tags?|mittwochs?`,
  beforePlace: "nach|in|fur|und|oder|innerhalb|aus",
  elsewhere: "lander|lieferlander|wohin|ausland|weltweit|international|nach (?!hause )\\S+",
  unknowable: `sendungsverfolgung|sendungsnummer|wo (?:ist|bleibt) meine? (?:bestellung|paket|lieferung)|nicht angekommen
    (?:ihr|sie|du) aus @(?!.* nach )|von wo|woher`,
};
