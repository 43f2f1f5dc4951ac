import type { Vocabulary } from "../vocabulary.ts";

export const SPANISH: Vocabulary = {
  topics: {
    shipping: {
      words: "envios?|entregas?|extranjero|internacional(?:es)?",
      phrases:
        "envia(?:n|is)|(?:envios?|enviar|envias|entregan|mandan) … (?:a|en|para|hasta) (?:los |el |la )?@|(?:gastos|costes?|costos?|opciones|tarifas) de envio|envio (?:es )?(?:gratis|gratuito)|cuesta el envio",
    },
    delivery_time: {
      phrases: "(?:plazos?|tiempos?) de (?:entrega|envio)|cuanto (?:tiempo )?tardan? … (?:envio|entrega|llegar|pedido)",
    },
    payment: {
      words: "pagar|pagos?|paypal|visa|mastercard|bizum|transferencia|tarjetas? de (?:credito|debito)",
      phrases: "(?:formas?|metodos?|medios?) de pago|pagar (?:con|por)|acepta(?:n|is) tarjetas?",
    },
    currency: {
      words: "divisas?",
      phrases: "que monedas?",
    },
    locations: {
      words: "tiendas?(?: fisicas?)?|direccion|ubicacion|sucursal(?:es)?",
      phrases: "donde (?:estan ubicados|estais)",
    },
    hours: {
      words: "horarios?|abiert[oa]s?|abren|cierran",
      phrases: "horarios? de (?:apertura|atencion)|a que hora (?:abren?|cierran?|abris|cerrais)",
    },
    pickup: {
      words: "recogida|recoger",
      phrases: "recogida en tienda|recoger … (?:pedido|tienda)|recogerlo",
    },
    returns: {
      words: "devolucion(?:es)?|reembolsos?",
      phrases: "(?:politica|plazo) de (?:devolucion(?:es)?|reembolsos?)|devolver(?:lo)?|desistimiento",
    },
    privacy: {
      words: "privacidad",
      phrases: "politica de privacidad|mis datos|proteccion de datos",
    },
    terms: {
      words: "terminos|condiciones",
      phrases: "terminos y condiciones|condiciones (?:generales|de venta|de uso)",
    },
    contact: {
      words: "contacto|correo(?: electronico)?",
      phrases: "contactar(?:l[eo]s|os)?|atencion al cliente|numero de telefono|su telefono",
    },
    seller: {
      words: "cif|nif",
      phrases: "aviso legal|razon social",
    },
  },
  filler: `a|al|acepta(?:n|is|s)?|como|con|cual(?:es)?|cuando|cuanto|cuesta|de|del|donde|el|en|es|estan?|favor|gratis|gratuito|hace(?:n|is|s)|hay|hola|hoy|la|las
    los|o|pais(?:es)?|para|por|precio|puedo|puede|que|se|son|su|sus|tienen?|teneis|un|una|ustedes|vuestr[ao]s?|y|manana|domingos?|sabados?`,
  beforePlace: "a|en|para|hasta|y|o",
  elsewhere: "envi(?:os?|an|ais) a(?! domicilio )|paises|donde|extranjero|internacional(?:es)?",
  unknowable: "seguimiento|desde donde|donde esta mi (?:pedido|paquete)",
};
