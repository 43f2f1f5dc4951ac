import type { Vocabulary } from "../vocabulary.ts";

export const ENGLISH: Vocabulary = {
  topics: {
    shipping: {
      words: "shipping|shipment|deliver|delivery|deliveries|postage|international(?:ly)?|abroad|worldwide|overseas",
      phrases: `(?:ships?|shipped|deliver|delivered|send|sent|post) … (?:to|in|within) (?:the )?@|(?:shipping|delivery|postage) (?:to|in|for) (?:the )?@
        (?:you|they) (?:also |only )?(?:ship|deliver)|(?:shipping|delivery|postage) (?:costs?|fees?|rates?|prices?|charges?|options|methods|policy|to)
        (?:much|cost|price|charge|pay) (?:is |for |of |does |would |will )(?:the |standard |express )?(?:shipping|delivery|postage)(?= $| (?:to|for|on|be|cost|if) )
        free (?:shipping|delivery|postage)|(?:shipping|delivery|postage) (?:is )?free|costs? to (?:ship|deliver|send)|order from (?:the )?@
        (?:does|is|would) (?:express|overnight|freight) cost|much is (?:express|overnight|freight)(?= $| to )`,
    },
    delivery_time: {
      phrases: `how (?:long|fast|soon|quickly|many days) … (?<!after )(?:ship|shipping|deliver|delivery|delivered|arrive|express(?= $))|(?:shipping|delivery) times?
        when … arrives?`,
    },
    payment: {
      words:
        "pay|payments?|paying|paypal|klarna|visa|mastercard|amex|american express|(?:credit|debit) cards?|(?:apple|google) pay|bank transfer|cash|bitcoin|crypto",
      phrases: `payment (?:methods?|options?|types?)|(?:methods?|forms?|ways?|kinds?) (?:of payment|to pay)|(?:can|do|may) (?:i|we) pay(?= $| (?:by|with|in|using|on|via|later) )
        (?:take|accept) (?:cards?|checks?|cheques?)|cards do you (?:take|accept)|cash on delivery`,
    },
    currency: {
      words: "currency|currencies",
      phrases:
        "(?:what|which) currenc(?:y|ies)|(?:pay in|take|accept) (?:euros?|dollars|pounds|francs|yen|usd|eur|gbp|chf|cad|jpy)",
    },
    locations: {
      words:
        "locations?|located|address|showrooms?|branch(?:es)?|stores|(?:a|your|physical|nearest|the) (?:store|shop)(?= $| in | located )",
      phrases:
        "where are you(?= $| located | based )|visit (?:you|your)|(?:have|there) an? (?:store|shop|showroom|branch) (?:in|near)",
    },
    hours: {
      words: "hours|open|opening|close|closed|closing",
      phrases:
        "(?:opening|business|store|shop|your) hours|opening times|(?:are you|is (?:the|your) (?:store|shop)) (?:open|closed)|(?:when|time) … (?:you|store|shop) (?:open|close)",
    },
    pickup: {
      words: "pickup|pick up|collect|collection in store",
      phrases:
        "pick (?:it|them|(?:my|the|an) order) up|(?:pick up|collect) (?:it|them|(?:my|the|an) order|in store|at|from)|(?:store|local|curbside) pick ?up|click (?:and )?collect",
    },
    returns: {
      words: "returns?|refunds?|exchanges?",
      phrases: `(?:returns?|refunds?|exchange|cancellation) (?:policy|window|period|shipping)|(?:i|we) (?:return|exchange|get a refund)|(?:have|want|like) to return
        money back|send … back`,
    },
    privacy: {
      words: "privacy|gdpr",
      phrases: "privacy (?:policy|notice)|personal data|(?:is|with|to|you \\S+|delete) my data|data protection",
    },
    terms: {
      words: "terms|conditions|t cs?",
      phrases: "terms (?:of (?:service|sale|use)|(?:and )?conditions)",
    },
    contact: {
      words: "contact|e ?mail(?: address)?|(?:tele)?phone number|support",
      phrases:
        "(?:contact|reach|call|phone|e ?mail|write to) you|get in touch|customer (?:service|support)|your (?:phone|telephone|e ?mail|contact)(?= $| (?:number|address|details) )|(?:talk|speak) to (?:a human|a person|someone)",
    },
    seller: {
      words: "imprint|legal notice|vat|company",
      phrases:
        "(?:vat|tax|registration) (?:id|number)|who (?:runs|owns|operates|is behind) (?:this|the) (?:shop|store)|who is the seller|(?:legal|company) name",
    },
  },
  filler: `a|about|accept|accepted|all|also|am|an|and|any|anywhere|are|at|available|be|by|can|charge|charges|cheapest|cost|costs
    could|countries|country|details|do|does|fee|fees|find|for|free|from|get|have|hello|hi|how|i|if|in|info|information|is|it
    know|like|me|method|methods|much|need|number|of|offer|on|option|options|or|order|orders|our|physical|please|policy|possible
    price|prices|rate|rates|read|see|show|standard|express|overnight|take|tell|thanks|that|the|there|this|to|today|tomorrow|use
    want|we|what|whats|when|where|which|will|with|would|you|your|an item|items|something|now|(?:mon|tues|wednes|thurs|fri|satur|sun)days?`,
  beforePlace: "to|in|for|and|or|within|from",
  elsewhere:
    "countries|where|international(?:ly)?|abroad|worldwide|overseas|(?:ships?|shipping|deliver|delivery) to (?!me |my |us |our )\\S+",
  unknowable: `tracking|track|(?:where is|wheres|has|was|did) my (?:order|parcel|package|delivery)|(?:not|t|never) arrived
    (?:ships?|shipped|shipping|sent) from(?!.* to )|made in`,
};
