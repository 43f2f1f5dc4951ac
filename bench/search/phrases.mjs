// What buyers put around a product's name, by language. A model wrote all of it.
// A sentence is any opening, request and closing. `endings` make no other word, `joining` words name no product,
// and `things` are asked of the shops that lack them.

const words = (text) => text.split(/\s+/);

export const PHRASES = {
  en: {
    openings: [
      "Hello there!",
      "My sister has her birthday next week.",
      "We are moving house soon.",
      "A colleague told me about your shop yesterday.",
      "I lost mine on holiday last month.",
      "Quick question before I head to work:",
      "Good morning, I hope you can help.",
      "After reading a few reviews I have made up my mind.",
    ],
    requests: [
      "I am looking for the {}.",
      "Do you happen to carry the {}?",
      "Could you check whether the {} is still available?",
      "I would really love to order the {}.",
      "Can you help me find something called {}?",
      "My neighbour recommended the {} and I want to try it.",
    ],
    closings: [
      "Thanks a lot!",
      "It should arrive before Friday if possible.",
      "It is meant as a surprise for my father.",
      "I have searched everywhere in town already.",
      "Let me know what you have.",
      "Ideally I would pay this evening.",
    ],
    limits: {
      max: [
        "under {max}",
        "below {max}",
        "less than {max}",
        "up to {max}",
        "for no more than {max}",
        "cheaper than {max}",
        "max {max}",
        "for {max} or less",
      ],
      min: ["over {min}", "above {min}", "more than {min}", "at least {min}"],
      between: ["between {min} and {max}", "from {min} to {max}"],
    },
    currencies: { USD: "dollars", CAD: "dollars", AUD: "dollars", EUR: "euros", GBP: "pounds" },
    endings: ["s", "es", "'s"],
    joining: words("with without from over under that this your"),
    things: words(`lawnmower dishwasher trampoline aquarium saxophone microscope toothpaste mattress chainsaw printer
      stroller telescope refrigerator wheelbarrow harmonica keyboard diapers ladder kayak blender doorbell projector
      piano sofa toaster drone violin hammock shampoo tractor`),
  },
  de: {
    openings: [
      "Hallo zusammen!",
      "Meine Schwester hat nächste Woche Geburtstag.",
      "Wir ziehen bald um.",
      "Ein Kollege hat mir gestern von Ihrem Laden erzählt.",
      "Am Wochenende kommt Besuch.",
      "Kurze Frage, bevor ich zur Arbeit fahre:",
      "Guten Morgen, ich hoffe, Sie können helfen.",
      "Nach ein paar Bewertungen habe ich mich entschieden.",
    ],
    requests: [
      "Ich bin auf der Suche nach {}.",
      "Führen Sie zufällig {}?",
      "Könnten Sie nachsehen, ob {} noch lieferbar ist?",
      "Ich würde sehr gern {} bestellen.",
      "Habt ihr etwas, das {} heißt?",
      "Meine Nachbarin hat mir {} empfohlen, und ich möchte es ausprobieren.",
    ],
    closings: [
      "Vielen Dank!",
      "Es sollte möglichst vor Freitag ankommen.",
      "Es soll eine Überraschung für meinen Vater werden.",
      "In der Stadt habe ich schon überall gesucht.",
      "Sagen Sie mir bitte Bescheid.",
      "Am liebsten würde ich heute Abend bezahlen.",
    ],
    limits: {
      max: [
        "unter {max}",
        "bis {max}",
        "bis zu {max}",
        "für höchstens {max}",
        "für weniger als {max}",
        "maximal {max}",
        "günstiger als {max}",
        "nicht teurer als {max}",
      ],
      min: ["über {min}", "ab {min}", "für mehr als {min}", "mindestens {min}"],
      between: ["zwischen {min} und {max}", "von {min} bis {max}"],
    },
    currencies: { EUR: "Euro", CHF: "Franken", USD: "Dollar" },
    endings: ["e", "n", "en", "er", "es", "s"],
    joining: words("ohne oder über unter eine einer nach"),
    things: words(`Rasenmäher Geschirrspüler Trampolin Aquarium Saxofon Mikroskop Zahnpasta Matratze Kettensäge Drucker
      Kinderwagen Fernrohr Kühlschrank Schubkarre Mundharmonika Tastatur Windeln Leiter Kajak Staubsauger Türklingel
      Beamer Klavier Sofa Fahrrad Drohne Geige Hängematte Gummistiefel Traktor`),
  },
  fr: {
    openings: [
      "Bonjour à tous !",
      "Ma sœur fête son anniversaire la semaine prochaine.",
      "Nous déménageons bientôt.",
      "Un collègue m'a parlé de votre boutique hier.",
      "J'ai perdu le mien pendant les vacances.",
      "Petite question avant de partir au travail :",
      "Bonsoir, j'espère que vous pourrez m'aider.",
      "Après avoir lu quelques avis, je me suis décidé.",
    ],
    requests: [
      "Je suis à la recherche de {}.",
      "Auriez-vous par hasard {} ?",
      "Pourriez-vous vérifier si {} est encore disponible ?",
      "J'aimerais beaucoup commander {}.",
      "Vendez-vous quelque chose qui s'appelle {} ?",
      "Ma voisine m'a conseillé {} et je voudrais essayer.",
    ],
    closings: [
      "Merci beaucoup !",
      "Il faudrait que cela arrive avant vendredi.",
      "C'est une surprise pour mon père.",
      "J'ai déjà cherché partout en ville.",
      "Tenez-moi au courant.",
      "Je préférerais payer ce soir.",
    ],
    limits: {
      max: [
        "à moins de {max}",
        "moins de {max}",
        "jusqu'à {max}",
        "en dessous de {max}",
        "pas plus de {max}",
        "{max} maximum",
      ],
      min: ["à plus de {min}", "à partir de {min}", "au moins {min}", "au-dessus de {min}"],
      between: ["entre {min} et {max}", "de {min} à {max}"],
    },
    currencies: { EUR: "euros", CHF: "francs", CAD: "dollars", USD: "dollars" },
    endings: ["s", "x", "e", "es"],
    joining: words("avec sans pour dans sous plus moins entre"),
    things: words(`tondeuse congélateur trampoline aquarium saxophone microscope dentifrice matelas tronçonneuse
      imprimante poussette télescope réfrigérateur brouette harmonica clavier biberon échelle kayak mixeur sonnette
      projecteur piano canapé bouilloire drone violon hamac shampooing tracteur`),
  },
  es: {
    openings: [
      "¡Hola a todos!",
      "Mi hermana cumple años la semana que viene.",
      "Nos mudamos dentro de poco.",
      "Un compañero me habló ayer de su tienda.",
      "Perdí el mío durante las vacaciones.",
      "Una pregunta rápida antes de ir al trabajo:",
      "Buenos días, espero que puedan ayudarme.",
      "Después de leer varias opiniones me he decidido.",
    ],
    requests: [
      "Estoy buscando {}.",
      "¿Tendrían por casualidad {}?",
      "¿Podrían comprobar si {} sigue disponible?",
      "Me encantaría pedir {}.",
      "¿Venden algo que se llama {}?",
      "Mi vecina me recomendó {} y quiero probarlo.",
    ],
    closings: [
      "¡Muchas gracias!",
      "Debería llegar antes del viernes si es posible.",
      "Es una sorpresa para mi padre.",
      "Ya he mirado por toda la ciudad.",
      "Avísenme, por favor.",
      "Preferiría pagar esta noche.",
    ],
    limits: {
      max: [
        "por menos de {max}",
        "menos de {max}",
        "hasta {max}",
        "por debajo de {max}",
        "no más de {max}",
        "máximo {max}",
      ],
      min: ["de más de {min}", "a partir de {min}", "desde {min}", "por encima de {min}"],
      between: ["entre {min} y {max}", "de {min} a {max}"],
    },
    currencies: { EUR: "euros", USD: "dólares", MXN: "pesos", CLP: "pesos", COP: "pesos", ARS: "pesos" },
    endings: ["s", "es"],
    joining: words("para sobre entre hasta desde menos"),
    things: words(`cortacésped lavavajillas trampolín acuario saxofón microscopio dentífrico colchón motosierra
      impresora cochecito telescopio frigorífico carretilla armónica teclado pañales escalera kayak batidora timbre
      proyector piano sofá tostadora taladro violín hamaca champú tractor`),
  },
};
