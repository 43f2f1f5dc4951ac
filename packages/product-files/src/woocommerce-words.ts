// The words of WooCommerce's product export, as its language packs from 2018 to 2026 have them.

const cellsOf = (words: string): string[] => words.split("|").map((cell) => cell.trim());

/** The fixed columns in the exporter's order, up to "Position". Then the others, the weight units, and two values. */
export const ENGLISH = cellsOf(`
    ID | Type | SKU | GTIN, UPC, EAN, or ISBN | Name | Published | Is featured? | Visibility in catalog |
    Short description | Description | Date sale price starts | Date sale price ends | Tax status | Tax class |
    In stock? | Stock | Low stock amount | Backorders allowed? | Sold individually? | Weight | Length | Width |
    Height | Allow customer reviews? | Purchase note | Sale price | Regular price | Categories | Tags |
    Shipping class | Images | Download limit | Download expiry days | Parent | Grouped products | Upsells |
    Cross-sells | External URL | Button text | Position | Brands | Cost of goods | Download # ID |
    Download # name | Download # URL | Attribute # name | Attribute # value(s) | Attribute # visible |
    Attribute # global | Attribute # default | Meta | kg | g | lbs | oz | Zero rate | Uncategorized`);

/** In the order of `ENGLISH`, with "=" for the same word. Older wordings follow a slash, and # is a number. */
const LANGUAGES = {
  cs: `
    = | Typ | = | GTIN, UPC, EAN, nebo ISBN | Jméno | Publikovaný | Je doporučený? | Viditelnost v katalogu |
    Krátký popis | Popis | Akční cena začíná dne | Akční cena končí dne | Stav daně | Daňová třída | Skladem? |
    Sklad | Práh nízkého skladu | Povoleno objednávání? | Prodávat samostatně? | Hmotnost | Délka | Šířka |
    Výška | Povolit zákaznické recenze? | Poznámka k nákupu | Akční cena | Běžná cena | Kategorie | Štítky |
    Třída dopravy | Obrázky | Limit stahování | Expirace stahování ve dnech | Nadřazené | Seskupené produkty |
    Navyšovací prodej | Doplňkový prodej | Externí URL | Text tlačítka | Pozice | Značky | Nákupní cena |
    Stáhnout # ID | Název # stahování | URL # stahování | Název # vlastnosti | Hodnota(y) # vlastnosti |
    Vlastnost # viditelnost | Vlastnost # globální | Vlastnost # výchozí | = | = | = | = | unce | Nulová sazba |
    Nezařazené`,
  da: `
    = | = | Varenummer | GTIN, UPC, EAN eller ISBN | Navn | Udgivet | Er fremhævet (udvalgt)? |
    Synlighed i katalog (shoppens frontend) | Kort beskrivelse | Beskrivelse |
    Den dato hvor tilbudsprisen starter | Den dato hvor tilbudsprisen slutter | Momsstatus | Momsklasse |
    På lager? | Lager | Lavt lagerantal | Restordrer tilladt? | Sælges enkeltvist? | Vægt | Længde | Bredde |
    Højde | Tillad kundeanmeldelser? | Bemærkning til køb | Tilbudspris | Normalpris | Kategorier | = |
    Forsendelsesklasse | Billeder | Downloadbegrænsning | Download udløbsdage | Overordnet / Forældre |
    Grupperede varer | Mersalg | Krydssalg | Ekstern URL (webadresse) | Knap tekst | = | Varemærker |
    Salgsomkostninger | = | Download # navn | Download # URL (webadresse) | Egenskab # navn |
    Egenskab # værdi(er) | Egenskab # er synlig | Egenskab # globalt | Egenskab # standard | = | = | = | = | = |
    Nulsats | Ukategoriseret`,
  de: `
    = | Typ | Artikelnummer | GTIN, UPC, EAN oder ISBN | = | Veröffentlicht | Ist hervorgehoben? |
    Sichtbarkeit im Katalog | Kurzbeschreibung | Beschreibung |
    Datum, an dem der Angebotspreis beginnt / Datum, an dem Angebotspreis beginnt |
    Datum, an dem der Angebotspreis endet / Datum, an dem Angebotspreis endet | Steuerstatus | Steuerklasse |
    Vorrätig? | Bestand / Lager | Geringe Lagermenge |
    Lieferrückstände erlaubt? / Lieferrückstande erlaubt? / Rückstände erlaubt? | Nur einzeln verkaufen? |
    Gewicht | Länge | Breite | Höhe | Kundenrezensionen erlauben? / Kundenbewertungen erlauben? |
    Hinweis zum Kauf | Angebotspreis | Regulärer Preis | Kategorien | Schlagwörter | Versandklasse | Bilder | = |
    Ablauftage des Downloads | Übergeordnetes Produkt | Gruppierte Produkte | Zusatzverkäufe |
    Cross-Sells (Querverkäufe) | Externe URL | = | = | Marken | Warenkosten | #-ID herunterladen | = | = |
    Attribut # Name | Attribut # Wert(e) | Attribut # Sichtbar | Attribut # Global | Attribut # Standard | = | = |
    = | = | = | Steuerfreie / 0 Preis | Unkategorisiert`,
  el: `
    = | Τύπος | Κωδικός προϊόντος | = | Όνομα | Δημοσιευμένο | Είναι προτεινόμενο; | Ορατότητα στον κατάλογο |
    Σύντομη περιγραφή | Περιγραφή | Ημερομηνία έναρξης εκπτωτικής τιμής | Ημερομηνία λήξης εκπτωτικής τιμής |
    Κατάσταση φόρου | Κατηγορία φόρου | Σε απόθεμα; | Απόθεμα | = | Να επιτρέπονται λίστες αναμονής; |
    Μεμονωμένη πώληση; | Βάρος | Μήκος | Πλάτος | Ύψος | Να επιτρέπονται αξιολογήσεις πελάτη; | Σημείωση αγοράς |
    Τιμή προσφοράς | Κανονική τιμή | Κατηγορίες | Ετικέτες | Κατηγορία αποστολής | Εικόνες | Όριο μεταφόρτωσης |
    Ημέρες λήξης μεταφόρτωσης | Γονέας | Ομαδοποιημένα προϊόντα | Αύξηση πωλήσεων | Προϊόντα παράλληλης πώλησης |
    Εξωτερικό URL | Κείμενο κουμπιού | Θέση | = | = | = | Μεταφόρτωση # ονόματος | Μεταφόρτωση # URL |
    Όνομα ιδιότητας # | Τιμή(ές) ιδιότητας # | Ιδιότητα # ορατή | Ιδιότητα # καθολική | Ιδιότητα # προεπιλεγμένη |
    = | = | = | = | = | = | Χωρίς κατηγορία`,
  es: `
    = | Tipo | = | GTIN, UPC, EAN o ISBN | Nombre | Publicado | ¿Está destacado? | Visibilidad en el catálogo |
    Descripción corta | Descripción | Día en que empieza el precio rebajado |
    Día en que termina el precio rebajado | Estado del impuesto | Clase de impuesto |
    ¿Existencias? / ¿En inventario? | Inventario | Cantidad de bajo inventario |
    ¿Permitir reservas de productos agotados? | ¿Vendido individualmente? | Peso | Longitud | Anchura / Ancho |
    Altura | ¿Permitir valoraciones de clientes? | Nota de compra | Precio rebajado | Precio normal | Categorías |
    Etiquetas | Clase de envío | Imágenes | Límite de descargas |
    Días de caducidad de la descarga / Días de expiración de la descarga | Superior | Productos agrupados |
    Ventas dirigidas | Ventas cruzadas | URL externa | Texto del botón | Posición | Marcas |
    Coste de los productos | ID de la descarga # | Nombre de la descarga # | URL de la descarga # |
    Nombre del atributo # | Valor(es) del atributo # | Atributo visible # | Atributo global # |
    Atributo por defecto # | = | = | = | = | = | Tasa cero | Sin categorizar / Sin categoría`,
  fi: `
    = | Laji | Tuotetunnus (SKU) | = | Nimi | Julkaistu | On esittelyssä? | Näkyvyys tuoteluettelossa |
    Lyhyt kuvaus | Kuvaus | Alennuksen aloituspäivä | Alennuksen päättymispäivä | Veron tila | Veroluokka |
    Varasto? | Varasto | Varasto vähissä määrä | Salli jälkitoimitukset? | Myydäänkö yksittäin? | Paino | Pituus |
    Leveys | Korkeus | Salli asiakkaiden tuotearviot | Viesti ostajalle | Alennettu hinta | Normaali hinta |
    Osastot | Avainsanat | Toimitusluokka | Kuvat | Latausraja | Latauksen vanhenemisaika päivissä | Ylempi taso |
    Joukkotuotteet | Parempi tuote (Up-Sell) | Lisätuote (Cross-Sell) | Ulkoinen verkko-osoite |
    Painikkeen teksti | Paikka | Brändit | Tuotteiden kustannus | = | Latauksen # nimi |
    Latauksen # verkko-osoite | Ominaisuus # nimi | Ominaisuus # arvo(t) | Ominaisuus # näkyy |
    Ominaisuus # kaikkialla käytetty | Ominaisuuden # oletus | Metatieto | kg (kilogramma) | g (gramma) |
    lbs (naula) | oz (unssi) | Nollavero | =`,
  fr: `
    = | = | UGS | GTIN, UPC, EAN ou ISBN | Nom | Publié | Mis en avant ? | Visibilité dans le catalogue |
    Description courte | = | Date de début de promo | Date de fin de promo | État de la TVA |
    Classe de TVA / Classe TVA | En stock ? | = | Montant de stock faible |
    Autoriser les commandes de produits en rupture ? | Vendre individuellement ? | Poids | Longueur | Largeur |
    Hauteur | Autoriser les avis clients ? | Note de commande / Note de l'achat | Tarif promo | Tarif régulier |
    Catégories | Étiquettes | Classe d’expédition / Classe de livraison | = | Limite de téléchargement |
    Jours d’expiration du téléchargement | = | Groupes de produits / Produits groupés |
    Produits suggérés / Montée en gamme | Ventes croisées | URL externe | Libellé du bouton | = | Marques |
    Coût des marchandises vendues | ID de téléchargement # | Nom de téléchargement # | URL de téléchargement # |
    Nom de l’attribut # | Valeur(s) de l’attribut # | Attribut # visible | Attribut # global |
    Attribut # par défaut | Méta | = | = | livres | = | Taux zéro | Non classé`,
  hu: `
    Azonosító | Típus | Cikkszám | = | Név | Közzétéve | Kiemelt? | Látható a katalógusban | Rövid leírás |
    Leírás | Akciós ár első napja | Akciós ár utolsó napja | Adó státusz | Adózási osztály | Raktáron? | Készlet |
    Alacsony készlet mennyiség | Függő rendelés engedélyezése? | Egyedileg értékesítető? | Tömeg | Hosszúság |
    Szélesség | Magasság | Engedélyezzük az értékelést? | Vásárlási megjegyzés | Akciós ár | Normál ár |
    Kategória | Címkék | Szállítási osztály | Képek | Letöltési korlát | Letöltés lejárati napok | Szülő |
    Csoportosított termékek | Upsell | Keresztértékesítés | Külső URL | Gomb szövege | Pozíció | Márkák |
    Áruk ára | Letöltés # ID | Letöltés # neve | Letöltés # URL | Tulajdonság neve # | Tulajdonság (#) értéke(i) |
    Tulajdonság # láthatósága | Tulajdonság (#) globális | Tulajdonság neve # | = | = | = | font | uncia |
    Nulla kulcs | =`,
  it: `
    = | Tipo | COD | GTIN, UPC, EAN, o ISBN | Nome | Pubblicato | In primo piano? | Visibilità nel catalogo |
    Breve descrizione | Descrizione | Data di partenza del prezzo in saldo |
    Data in cui termina l'offerta / Termine data del prezzo di vendita | Stato delle imposte |
    Aliquota di imposta | = | Magazzino | Quantità in magazzino bassa | Abilita gli ordini arretrati? |
    Venduto singolarmente? | Peso | Lunghezza | Larghezza | Altezza | Permetti le recensioni clienti? |
    Nota di acquisto | Prezzo in offerta | Prezzo di listino | Categorie | Tag / Etichette |
    Classe di spedizione | Immagine | Limite di download | Scarica i giorni di scadenza | Genitore |
    Prodotti raggruppati | Up-sell | Cross-sell | URL esterno / URL esterna | Testo del pulsante | Posizione |
    Marchi | Costo dei beni | Scarica ID # | Nome # download | = | Nome dell'attributo # / Attributo # nome |
    Valore dell'attributo # / Attributo # valuta(e) | Attributo # visibile | Attributo # globale |
    Attributo # predefinito | = | = | = | = | = | Nessuna tariffa | Senza categoria`,
  ja: `
    = | タイプ | = | GTIN、UPC、EAN、ISBN | 名前 | 公開済み | オススメですか ? | カタログでの表示 / 表示されるカテゴリー | 簡単な説明 | 説明 | セール価格の開始日 |
    セール価格の終了日 | 課税ステータス / 税状況 | 税区分 | 在庫の有無 | 在庫 | 在庫量わずか | お取り寄せを許可する ? / 在庫待ちを許可する ? | 個別に販売しますか ? | 重量 | 長さ |
    幅 | 高さ | カスタマーレビューを許可しますか ? | 注意事項 | セール価格 | 標準価格 | カテゴリー | タグ | 配送クラス / 送料区分 | 画像 | ダウンロード制限 | ダウンロード有効期限日 |
    親 | セット販売商品 | アップセル | クロスセル | 外部 URL | ボタンのテキスト / ボタンテキスト | 位置 / 配置 | ブランド | 原価 | ダウンロード# ID | ダウンロード # の名前 |
    ダウンロード # の URL | 属性 # の名前 | 属性 # の値 | 属性 # を表示 | 属性 # のグローバル | 属性 # のデフォルト | メタ | = | = | lbs (ポンド) |
    oz (オンス) | 免税 | 未分類`,
  ko: `
    = | 형식 | = | = | 이름 | 발행됨 | 추천 상품입니까? | 카탈로그에 표시 여부 | 간단한 설명 | 설명 | 판매 가격 시작 날짜 | 판매 가격 종료 날짜 | 세금 상태 |
    세금 클래스 | 재고가 있나요? | 재고 | = | 품절 후 주문이 허용됐습니까? | 개별 판매 상품입니까? | 무게 | 길이 | 폭 | 높이 | 고객 리뷰를 허용하시겠습니까? | 구매 메모 |
    할인 가격 | 정상 가격 | 카테고리 | 태그 | 배송 클래스 | 이미지 | 다운로드 한도 | 다운로드 만료일 | 상위 | 그룹상품 | 상향 판매 | 교차 판매 | 외부 URL | 버튼 텍스트 |
    위치 | = | = | = | 다운로드 # 이름 | 다운로드 # URL | 속성 # 이름 | 속성 # 값 | 속성 # 표시 | 속성 # 글로벌 | 속성 # 기본 | 메타 | = | = | = |
    = | = | 미분류`,
  nb: `
    = | = | Produktnummer / Varenummer | GTIN, UPC, EAN eller ISBN | Navn | Publisert | Er fremhevet? |
    Synlighet i katalogen | Kort beskrivelse | Beskrivelse |
    Startdato for tilbudspris / Startdato for utsalgspris |
    Sluttdato for tilbudspris / Sluttdato for utsalgspris | Avgiftsstatus / Skattestatus |
    Avgiftsklasse / Skatteklasse | På lager? | Lager | Terskel for lite på lager | Restordre tillatt? |
    Solgt individuelt? | Vekt | Lengde | Bredde | Høyde | Tillat omtaler? / Tillat kundeomtaler? | Kjøpsnotat |
    Tilbudspris / Utsalgspris | Ordinær pris | Kategorier | Stikkord | Leveringsklasse / Fraktklasse | Bilder |
    Nedlastingsgrense / Nedlastningsbegrensning | Dager til utløpsdato for nedlastingen | Forelder |
    Grupperte produkter | Oppsalg | Kryssalg | Ekstern nettadresse / Ekstern URL | Knappetekst | Posisjon |
    Merker | Produktkostnad | Last ned # ID | Nedlasting # navn | Nedlasting # URL | Attributt # navn |
    Attributt # verdi(er) | Attributt # synlig | Attributt # global | Attributt # standard | = | = | = | lb | = |
    Null sats | Ukategorisert`,
  nl: `
    = | = | Artikelnummer | GTIN, UPC, EAN of ISBN | Naam | Gepubliceerd | Uitgelicht? |
    Zichtbaarheid in catalogus | Korte beschrijving / Korte omschrijving | Beschrijving | Startdatum actieprijs |
    Einddatum actieprijs | Btw status | Belastingklasse | Op voorraad? | Voorraad | Lage voorraad |
    Nabestellingen toestaan? | Wordt individueel verkocht? | Gewicht | Lengte | Breedte | Hoogte |
    Klantbeoordelingen toestaan? | Aankoopnotitie | Actieprijs | Reguliere prijs | Categorieën | = |
    Verzendklasse | Afbeeldingen | Downloadlimiet | Dagen vervaltijd download | Hoofd | Gegroepeerde producten |
    = | = | Externe URL | Knop tekst | Positie | Merken | Kosten van goederen | = | Naam download # |
    URL download # | Attribuut # naam / Naam eigenschap # | Attribuut # waarde(n) / Waarde eigenschap # |
    Attribuut # zichtbaar / Zichtbare eigenschap # | Attribuut # globaal / Globale eigenschap # |
    Attribuut # standaard / Standaardeigenschap # | = | = | = | = | = | Nultarief | Geen categorie`,
  pl: `
    Identyfikator | Rodzaj / Typ | = | GTIN, UPC, EAN lub ISBN | Nazwa | Opublikowano / Opublikowany |
    Wyróżniony produkt? | Widoczność w katalogu | Krótki opis | Opis | Data rozpoczęcia promocji |
    Data zakończenia promocji | Status podatku | Klasa podatkowa | W magazynie? | Stan magazynowy / Magazyn |
    Niski stan magazynowy | Pozwalać na zamówienia oczekujące (na dostawę do magazynu)? |
    Sprzedawany pojedynczo? | Waga | Długość | Szerokość | Wysokość | Włącz opinie klientów? | Notatka do zakupu |
    Cena promocyjna | Cena | Kategorie | Znaczniki / Tagi | Klasa wysyłkowa | Obrazki | Limit pobrań |
    Ważność pobierania | Nadrzędny / Rodzic | Produkty grupowe | Sprzedaż dodatkowa / Produkty "up-sell" |
    Sprzedaż krzyżowa / Produkty "Cross-sell" | Zewnętrzny adres URL | Tekst przycisku | Pozycja | Marki |
    Koszt towarów | Identyfikator # pliku do pobrania | Nazwa # pliku do pobrania |
    Adres URL # pliku do pobrania | Nazwa atrybutu # | Wartości atrybutu # | Atrybut # widoczny |
    Atrybut #: globalny | Atrybut #: wartość domyślna | Pola | = | = | funty | uncje | Zerowa stawka |
    Bez kategorii`,
  pt: `
    = | Tipo | REF | GTIN, UPC, EAN ou ISBN | Nome | Publicado | Em destaque? | Visibilidade no catálogo |
    Descrição breve / Descrição curta | Descrição |
    Data de início do preço promocional / Data de preço promocional começa em |
    Data de término do preço promocional / Data de preço promocional termina em |
    Situação fiscal / Status do imposto / Status da taxa | Classe de imposto / Classe de taxa |
    Em stock? / Em estoque? | Estoque | Valor de stock baixo / Quantidade baixa de estoque |
    Permitir encomendas pendentes? / São permitidas encomendas? |
    Vender Individualmente? / Vendido individualmente? | Peso | Comprimento | Largura | Altura |
    Permitir avaliações de clientes? | Nota da encomenda / Observação de compra / Nota da compra |
    Preço promocional | Preço normal / Preço | Categorias | Etiquetas |
    Classe de envio / Classe de entrega / Classes de envio | Imagens |
    Limite de descarregamento / Limite de downloads / Limite de download |
    Dias para expirar o descarregamento / Dias para expirar o download | Pai / Ascendente / Produto ascendente |
    Produtos agrupados / Grupo de produtos | Aumenta vendas | Vendas cruzadas / Venda cruzada |
    URL externo / URL externa | Texto do botão | Posição | Marcas | Preço de custo / Custo das mercadorias |
    ID do download # | Descarregar # nome / Nome do download # |
    Descarregar # URL / URL do download # / URL de download # | Atributo # nome / Nome do atributo # |
    Atributo # valor(es) / Valores do atributo # | Atributo # visível / Visibilidade do atributo # |
    Atributo # global | Atributo # por omissão / Atributo padrão # | Metadados / Metadado | = | = | = | onça |
    Taxa zero | Sem categoria`,
  ru: `
    = | Тип | Артикул | GTIN, UPC, EAN или ISBN | Имя | Опубликован | Рекомендуемый? | Видимость в каталоге |
    Краткое описание / Короткое описание | Описание |
    Дата начала действия скидки / Дата начала действия продажной цены |
    Дата окончания действия скидки / Дата окончания действия продажной цены | Статус налога | Налоговый класс |
    Наличие / В наличии? | Запасы | Величина малых запасов |
    Возможен ли предзаказ? / Задержанный заказ возможен? | Продано индивидуально? | Вес | Длина | Ширина |
    Высота | Разрешить отзывы от клиентов? | Примечание к покупке | Акционная цена / Цена распродажи |
    Базовая цена | Категории | Метки | Класс доставки | Изображения | Лимит скачивания / Лимит загрузок |
    Дней срока скачивания / Дней срока загрузки / Число дней до просроченной загрузки | Родительский |
    Сгруппированные товары / Сгруппированные продукты | Апсэлы / Апсейл | Кросселы | Внешний URL | Текст кнопки |
    Позиция | Бренды | Себестоимость товаров | ID скачивания # / ID загрузки # |
    Название скачивания # / Название загрузки # / Имя загрузки # | URL скачивания # / URL загрузки # |
    Название атрибута # / Имя атрибута # | Значения атрибутов # / Значение(-я) аттрибута(-ов) # |
    Видимость атрибута # | Глобальный атрибут # | Атрибут # по умолчанию | Мета | кг | г | фунт | унция |
    Нулевая ставка | =`,
  sv: `
    = | Typ | Artikelnummer / Artikelnr | GTIN, UPC, EAN eller ISBN | Namn | Publicerad | Är utvald? |
    Synlighet i katalog | Kort beskrivning | Beskrivning | Datum när reapriset börjar |
    Datum när reapriset upphör | Momsstatus | Momsklass / Momsgrupp | I lager? | Lager / Lagersaldo |
    Lågt lagerantal | Tillåt restnoteringar? / Restorder tillåtet? | Säljes styckvis? | Vikt | Längd | Bredd |
    Höjd | Tillåt kundrecensioner? | Köpmeddelande | Reapris | Ordinarie pris | Kategorier | Etiketter / Taggar |
    Fraktklass | Bilder | Nedladdningsgräns | Ladda ner utgångsdagar / Ladda ned utgångsdagar |
    Överordnad / Förälder | Grupperade produkter | Uppförsäljning / Merförsäljning | Korsförsäljning |
    Extern URL | Knapptext | = | Varumärken | Kostnad för varor | Nedladdnings-ID # |
    Ladda ner # namn / Ladda ned # namn | Ladda ner # URL / Ladda ned # URL | Attribut # namn |
    Attribut # värde(n) | Attribut # synligt | Attribut # globalt | Attribut # standardvärde | = | = | = |
    am. pund | am. uns | Momsfritt | Okategoriserad`,
  tr: `
    Kimlik | Tür | Stok kodu (SKU) | = | İsim | Yayımlanmış | Öne çıkan? | Katalogda görünürlük | Kısa açıklama |
    Açıklama | İndirimli fiyatın başladığı tarih | İndirimli fiyatın bittiği tarih | Vergi durumu | Vergi sınıfı |
    Stokta? | Stok | Düşük stok miktarı | Yok satmaya izin? | Ayrı ayrı mı satılıyor? | Ağırlık | Uzunluk |
    Genişlik | Yükseklik | Müşteri değerlendirmelerine izin verilsin mi? / Müşteri yorumlarına izin? |
    Satın alma notu | İndirimli satış fiyatı | Normal fiyat | Kategoriler | Etiketler | Gönderim sınıfı |
    Görseller | İndirme sınırı | İndirme sona erme günü | Ebeveyn | Gruplanmış ürünler | Yukarı satışlar |
    Çapraz satışlar | Harici URL | Düğme metni | Konum | Markalar | Ürünlerin maliyeti | # kimliğini indir |
    İndirme # ismi | İndirme # URL'si | Nitelik # ismi | Nitelik # değer(ler)i | Nitelik # görünür |
    Nitelik # genel | Nitelik # varsayılan | = | = | = | = | = | Sıfır oran | =`,
  uk: `
    = | Тип | Артикул | GTIN, UPC, EAN або ISBN | Назва / Ім'я | Опубліковано | Рекомендовано? |
    Видимість в каталозі | Короткий опис | Опис | Початок акції | Завершення акції | Статус податку |
    Клас податку | В наявності? | Запаси / Запас | Низька кількість запасів | Дозволити резервування? |
    Продавати окремо? | Вага | Довжина | Ширина | Висота | Дозволити відгуки? |
    Нотатка до покупки / Примітка до покупки | Ціна зі знижкою | Звичайна ціна | Категорії | Позначки |
    Клас доставки | Зображення | Ліміт завантажень | Число днів до закінчення Завантаження | Предок |
    Згруповані товари | Пропозиція товарів / Над продажі | Перехресні продажі / Супутні товари | Зовнішній URL |
    Текст кнопки | Розташування / Положення | Бренди | Собівартість товарів | ID завантаження # |
    Завантажити # назву | Завантажити # URL | Назва # атрибуту | # значення атрибуту | Атрибут # видимий |
    Атрибут # глобальний | Атрибут # за замовчуванням | Мета / Мета ідентифікатор | кг | г | фунт | унція |
    Нульова ставка | Без категорії`,
  vi: `
    = | Loại | Mã sản phẩm | = | Tên | Đã đăng | Nhãn nổi bật? | Hiển thị trong danh mục | Mô tả ngắn | Mô tả |
    Ngày bắt đầu giảm giá | Ngày kết thúc giảm giá | Trạng thái thuế | Lớp thuế | Còn hàng? | Kho | = |
    Cho phép đặt trước? | Bán riêng? | Cân nặng | Độ dài | Độ rộng | Chiều cao |
    Cho phép đánh giá của khách hàng? | Ghi chú thanh toán | Giá khuyến mãi | Giá bán thường | Danh mục |
    Từ khóa | Lớp giao hàng | Hình ảnh | Giới hạn tải xuống | Ngày hết hạn tải về | Gốc | Các sản phẩm theo nhóm |
    = | Bán chéo | URL ngoài | Nội dung nút bấm | Vị trí | = | = | = | Tên tập tin tải về # |
    URL tập tin tải về # | Tên thuộc tính # | Giá trị thuộc tính # | Thuộc tính hiển thị # |
    Thuộc tính toàn cục # | Thuộc tính mặc định # | = | = | = | = | = | = | Chưa phân loại`,
  zh_CN: `
    = | 类型 | = | GTIN、UPC、EAN 或 ISBN | 名称 | 已发布 | 是推荐产品？ | 在列表页可见 | 简短描述 | 描述 | 促销开始日期 | 促销截止日期 | 税状态 | 税类 | 有货？ |
    库存 | 库存不足 | 允许缺货下单？ | 单独出售？ | 重量 | 长度 | 宽度 | 高度 | 允许客户评价？ / 允许顾客评价？ | 购物备注 | 促销价格 | 常规售价 | 分类 | 标签 | 运费类 |
    图片 | 下载限制 | 下载的过期天数 | 父级 | 分组产品 | 交叉销售 | 交叉销售 | 外部链接 | 按钮文本 | 位置 | 品牌 | 商品成本 | 下载 # ID | 下载 # 的名称 | 下载 # 的链接 |
    属性 # 名称 | 属性 # 值 | 属性 # 可见 | 属性 # 的全局 | 属性 # 的默认值 | 元数据 | 公斤 | 克 | 磅 | 盎司 | 零税率 | 未分类`,
  zh_TW: `
    代碼 | 類型 | 貨號 | = | 名稱 | 已發佈 | 是特色商品？ | 目錄的可見度 | 簡短內容說明 / 簡短描述 | 描述 | 折扣價開始日期 | 折扣價結束日期 | 稅金狀態 | 稅率類別 | 有庫存？ |
    庫存 | 低庫存量 | 允許無庫存下單嗎？ | 單獨銷售? | 重量 | 長 | 寬 | 高 | 允許客戶評論嗎？ | 購買備註 | 特價 / 折扣價 | 原價 | 分類 | 標籤 | 運送類別 | 圖片 |
    下載限制 | 下載點過期天數 | 上層 | 組合商品 | 追加銷售 / 向上銷售 | 交叉銷售 / 交叉型 | 外部網址 | 按鈕文字 / 底部文字 | 位置 | = | = | 下載 # ID | 下載 # 名稱 |
    下載 # 網址 | 屬性 # 名稱 | 屬性 # 值 | 屬性 # 可見 | 屬性 # 全域 | 屬性 # 預設 | = | 公斤 | 公克 | 磅 | 盎司 | 零稅率 | 未分類`,
};

/** For each language, and in it for each of `ENGLISH`, the words that differ from it. */
export const TRANSLATIONS = Object.values(LANGUAGES).map((words) =>
  cellsOf(words).map((cell) => (cell === "=" ? [] : cell.split(" / "))),
);

/** In every language. */
export function wordsFor(english: string): string[] {
  return TRANSLATIONS.flatMap((words) => words[ENGLISH.indexOf(english)] ?? []);
}
