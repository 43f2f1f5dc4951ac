// Everyday words of some languages, as far as a search has to know them.

export interface Vocabulary {
  /** What people put around the words that matter. It only orders products whose titles have it. */
  filler: string;
  /** What follows one of these is not asked for. */
  negations?: string;
  /** A colour describes what is sought, and alone it is no answer to "red sofa". */
  colours?: string;
  /** Each is a list with commas. */
  synonyms?: string[];
  /** Words that only seem to end in another, as "praktisch" does in "Tisch". */
  noCompounds?: string;
}

/** Agents write English to any shop, and these scripts collide with no other language. */
export const ANY_SHOP: Vocabulary = {
  filler: `a an the and or of for to in on at by from with as is are am be do does i im id ive me my we our you your it its
    this that these those some any anything something what which who where how have has got want wanted need needs would
    could can should like looking look search searching find show buy get order sell carry recommend please thanks thank
    hi hello hey there good nice great best cheap really very just also maybe but so if about one ones size sized color colour
    の は が を に で と も や な へ です ます ください 欲しい ほしい 探して 探し て い いる あり か ありますか サイズ
    探 し てい ありま すか 教え くだ さい 買い たい おすすめ 安い
    的 了 和 吗 我 想 要 想要 买 一个`,
  negations: "not without except",
  colours:
    "black white grey gray red orange yellow green blue purple violet pink brown beige 赤 赤い 青 青い 黒 黒い 白 白い",
  synonyms: ["grey, gray", "赤, 赤い, レッド", "青, 青い, ブルー", "黒, 黒い, ブラック", "白, 白い, ホワイト"],
};

export const VOCABULARIES: Record<string, Vocabulary> = {
  de: {
    filler: `der die das den dem des ein eine einen einem einer eines und oder für fuer mit von vom zu zum zur im ins am auf aus
      bei nach als ist sind ich mich mir mein meine meinen meinem meiner wir uns unser unsere sie ihr euch du es man etwas
      was welche welcher welches wo wie habe haben habt hast hat hätte gibt gibts suche suchen suchte brauche brauchen
      bräuchte benötige möchte möchten will würde gern gerne kann können könnt kannst kaufen bestellen finde finden zeig
      zeige zeigen zeigt verkaufen verkauft empfehlen bitte danke hallo guten tag mal noch auch denn so sehr aber bin
      gute guter gutes günstig günstige günstigen schöne schönen schönes größe groesse gr farbe`,
    negations: "nicht ohne kein keine keinen außer",
    colours: "schwarz weiß grau rot orange gelb grün blau lila violett rosa pink braun beige",
    noCompounds: `praktisch elastisch automatisch magnetisch romantisch optisch fantastisch exotisch authentisch synthetisch
      ästhetisch aromatisch istisch statisch akustisch asiatisch`,
  },
  fr: {
    filler: `le la les un une des du de et ou pour avec en à au aux dans sur par est sont suis je me moi mon ma mes nous
      notre vous votre tu il y ce cet cette ces que qui quel quelle quelque chose ai avez as cherche recherche
      voudrais veux aimerais faut besoin peux pouvez acheter commander trouver montrez vendez plaît merci bonjour
      très mais bon bonne beau belle joli jolie taille couleur`,
    negations: "pas sans sauf",
    colours: "noir blanc blanche gris rouge orange jaune vert bleu violet rose marron beige",
  },
  es: {
    filler: `el la los las un una unos unas y o de del para por con en a al es son estoy yo me mi mis nos usted su sus que qué
      cuál dónde algo algún alguna hay tiene tienen tienes tenéis busco buscando quiero quisiera querría gustaría necesito
      puedo puede comprar pedir encontrar muéstrame venden favor gracias hola muy pero buen bueno buena bonito bonita talla
      tamaño color`,
    negations: "sin excepto",
    colours: "negro blanco gris rojo naranja amarillo verde azul morado violeta rosa marrón beige",
  },
  it: {
    filler: `il lo la i gli le un uno una e o di del della dei delle per con in a al alla da su è sono sto io mi mio mia che
      quale qualcosa ho avete hai cerco cercando vorrei voglio serve bisogno comprare trovare mostrami favore grazie ciao
      molto ma buon buona bel bella taglia misura colore`,
    negations: "non senza tranne",
    colours: "nero bianco grigio rosso arancione giallo verde blu azzurro viola rosa marrone beige",
  },
  nl: {
    filler: `de het een en of voor met van in op aan naar bij als is zijn ben ik me mij mijn wij we u je jullie er die dat iets
      wat welke waar heb hebben heeft zoek zoeken wil zou graag nodig kan kopen bestellen vinden laat zien verkopen
      alstublieft bedankt hallo heel maar goede mooie maat kleur`,
    negations: "niet zonder geen behalve",
    colours: "zwart wit grijs rood oranje geel groen blauw paars roze bruin beige",
  },
  pt: {
    filler: `o a os as um uma uns umas e ou de do da dos das para por com em no na ao é são estou eu me meu minha que qual onde
      algo tem têm vocês procuro procurando quero queria gostaria preciso comprar encontrar mostre favor obrigado obrigada
      olá muito mas bom boa bonito bonita tamanho cor`,
    negations: "não sem exceto",
    colours: "preto branco cinza vermelho laranja amarelo verde azul roxo rosa marrom castanho bege",
  },
};
