// How buyers word a price limit. Every language is tried on every query, since an agent seldom says which it writes.

/** Each list is separated by commas. Letter case and accents make no difference. */
export interface Phrases {
  /** Before an amount. These two also make a price of a number without a currency. */
  under: string;
  over: string;
  /** Before an amount that has a currency. */
  atMost: string;
  atLeast: string;
  around: string;
  /** After one. */
  orLess: string;
  orMore: string;
  orSo: string;
  /** The words of a range. Only "between" goes with "and", and needs no currency. */
  between: string;
  and: string;
  from: string;
  to: string;
  /** Between a phrase and its amount. */
  is: string;
  /** Turns the limit that follows round. */
  not: string;
  /** Beside a limit, these say nothing of the product. */
  filler: string;
  /** After these, a low number is an age. */
  people: string;
  /** After these, a number without a currency is no price. */
  measures: string;
  /** Names that end in a limit's word. */
  names: string;
}

export interface Language extends Partial<Phrases> {
  /** Which word of a currency's name stands for it, as "dollars" does for "US dollars". */
  currencyNoun?: "first" | "last";
  /** What Intl does not know a currency as. */
  nicknames?: Record<string, string>;
  /** Names of currencies that also mean something else, and so count only in that currency's market. */
  homonyms?: string;
}

export const SIGNS: Partial<Phrases> = {
  under: "<, <=, ≤",
  over: ">, >=, ≥",
  around: "~, ≈",
  orMore: "+",
  to: "-, –, —, ~, 〜",
  is: ":, ., =",
};

export const LANGUAGES: Record<string, Language> = {
  en: {
    under: "under, below, less than, cheaper than, lower than, budget, max price, maximum price",
    over: "over, above, more than, min price, minimum price",
    atMost: "up to, upto, at most, max, maximum, within",
    atLeast: "at least, min, minimum, from, starting at",
    around: "around, about, approximately, approx, roughly",
    orLess: "or less, or under, or below, or cheaper, and under, and below, max, maximum, at most, tops, budget",
    orMore: "or more, or above, and up, and over, and above, minimum",
    orSo: "or so, ish",
    between: "between",
    and: "and",
    from: "from",
    to: "to",
    is: "is, of",
    not: "not, no, nothing, don't, doesn't, can't, cannot, won't, shouldn't",
    filler: `for, and, but, that, is, are, my, with, with a, on a, i have a, price, priced, cost, costs, costing, budget, each,
      spend, pay, want to, please, anything, something, everything, products, items, show me`,
    people: "kid, kids, child, children, toddlers, babies, boys, girls, teens, men, women, adults, seniors, people",
    measures: "age, ages, aged, size, sizes, weight, weighs, weighing, length, width, height, spf, rated, rating",
    names: "air max, pro max, xs max, pour over, game over, down under",
    currencyNoun: "last",
    nicknames: { USD: "bucks", CAD: "bucks, C$", AUD: "bucks, AU$", GBP: "quid", INR: "Rs, Rs." },
    homonyms: "pound, pounds, real",
  },
  de: {
    under: "unter, weniger als, günstiger als, billiger als, budget",
    over: "über, mehr als, teurer als",
    atMost: "bis, bis zu, bis maximal, bis max, höchstens, maximal",
    atLeast: "ab, mindestens",
    around: "um, um die, etwa, ungefähr, rund, circa, ca",
    orLess: "oder weniger, oder günstiger, maximal, höchstens",
    orMore: "oder mehr, aufwärts",
    between: "zwischen",
    and: "und",
    from: "von, ab",
    to: "bis",
    is: "ist, von, beträgt, liegt bei",
    not: "nicht, nichts",
    filler: "für, mit, und, aber, mein, preis, kostet, kosten, ausgeben, bitte, etwas, alles, artikel, produkte",
    people: "kind, kinder, kindern, babys, jungen, mädchen, männer, frauen, erwachsene, senioren",
    measures: "alter, größe, grösse, gewicht, länge, breite, höhe",
    currencyNoun: "last",
    nicknames: { CHF: "Fr, Fr." },
    homonyms: "Pfund",
  },
  fr: {
    under: "moins de, à moins de, de moins de, en dessous de, inférieur à, moins cher que, budget",
    over: "plus de, à plus de, de plus de, au-dessus de, supérieur à",
    atMost: "jusqu'à, au plus, au maximum, maxi, sous",
    atLeast: "à partir de, au moins, dès",
    around: "environ, autour de, vers",
    orLess: "ou moins, maxi, au plus, au maximum",
    orMore: "ou plus, et plus",
    orSo: "environ",
    between: "entre",
    and: "et",
    from: "de",
    to: "à",
    is: "est, de",
    not: "pas",
    filler: "pour, et, mais, mon, avec, avec un, prix, coûte, dépenser, payer, quelque chose, produits",
    people: "enfant, enfants, bébés, garçons, filles, hommes, femmes, adultes",
    measures: "taille, pointure, poids, longueur, largeur, hauteur",
    currencyNoun: "first",
    homonyms: "livre, livres",
  },
  es: {
    under: "menos de, de menos de, a menos de, por debajo de, inferior a, presupuesto",
    over: "más de, de más de, por encima de, superior a",
    atMost: "hasta, de hasta, máximo, como máximo",
    atLeast: "desde, a partir de, al menos, mínimo",
    around: "alrededor de, unos, cerca de, aproximadamente",
    orLess: "o menos, máximo, como máximo",
    orMore: "o más",
    between: "entre",
    and: "y",
    from: "de, desde",
    to: "a, hasta",
    is: "es, de",
    not: "no",
    filler: "por, pero, mi, con, con un, precio, que cueste, cueste, quiero gastar, algo, productos",
    people: "niño, niños, niñas, bebés, hombres, mujeres, adultos",
    measures: "edad, talla, peso, altura",
    currencyNoun: "first",
    homonyms: "libra, libras, peso",
  },
  it: {
    under: "sotto, sotto i, meno di, a meno di, inferiore a",
    over: "sopra, sopra i, oltre, oltre i, più di",
    atMost: "fino a, entro, entro i, massimo, al massimo",
    atLeast: "almeno, a partire da",
    around: "circa, intorno a, intorno ai, sui",
    orLess: "o meno, massimo, al massimo",
    orMore: "o più, in su",
    orSo: "circa",
    between: "tra, tra i, fra, fra i",
    and: "e, e i",
    from: "da, dai",
    to: "a, ai",
    is: "è, di",
    not: "non",
    filler: "per, il mio, prezzo, che costa, voglio spendere, qualcosa, prodotti",
    people: "bambino, bambini, bambine, ragazzi, uomini, donne, adulti",
    measures: "età, taglia, misura, altezza",
    currencyNoun: "first",
  },
  nl: {
    under: "onder, onder de, minder dan, goedkoper dan",
    over: "boven, boven de, meer dan, duurder dan",
    atMost: "tot, maximaal, hooguit, hoogstens",
    atLeast: "vanaf, minimaal, minstens",
    around: "rond, rond de, ongeveer",
    orLess: "of minder",
    orMore: "of meer",
    between: "tussen, tussen de",
    and: "en, en de",
    from: "van",
    to: "tot",
    is: "van",
    not: "niet",
    filler: "voor, met, maar, mijn, prijs, iets, producten",
    people: "kinderen, jongens, meisjes, mannen, vrouwen, volwassenen",
    measures: "leeftijd, maat, lengte",
    currencyNoun: "last",
    homonyms: "pond",
  },
  pt: {
    under: "menos de, abaixo de, orçamento",
    over: "mais de, acima de",
    atMost: "até, de até, no máximo",
    atLeast: "a partir de, pelo menos, no mínimo",
    around: "cerca de, em torno de, por volta de",
    orLess: "ou menos, no máximo",
    orMore: "ou mais",
    between: "entre",
    and: "e",
    from: "de",
    to: "a, até",
    not: "não",
    filler: "com, meu, preço, que custe, quero gastar, produtos",
    people: "criança, crianças, meninos, meninas, homens, mulheres",
    measures: "idade, tamanho",
    currencyNoun: "first",
  },
  ja: {
    under: "予算",
    atMost: "最大, 上限",
    around: "約",
    orLess: "以下, 以内, 未満, まで, 迄",
    orMore: "以上, から, 超",
    orSo: "前後, くらい, ぐらい, 程度, ほど",
    to: "から",
    is: "は",
    filler: "の, で, で買える, 価格, 値段, 予算",
    measures: "サイズ",
    nicknames: { USD: "ドル" },
  },
};
