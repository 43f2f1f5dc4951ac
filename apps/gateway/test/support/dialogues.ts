// What buyers say to the assistant without a model, and the checkout that must come of it.
// A row is the messages, parted by " // ", and then the checkout as `outcomeOf` writes it.

export const KITCHEN = `id,title,price,stock,requires_shipping,category,description
mug,Stoneware mug,12.50,1000000,true,Kitchen,A 350 ml mug with a matte glaze
kettle,Copper kettle,89.99,1000000,true,Kitchen,A two-litre stovetop kettle
spoon,Olive wood spoon,3.33,1000000,true,Kitchen,Carved from a single piece
teapot,Cast iron teapot,55.00,0,true,Kitchen,Sold out
ebook,Tea brewing guide,9.00,,false,Books,A PDF download
`;

export function outcomeOf(checkout) {
  if (!checkout) return "";
  const { line_items, buyer = {}, discounts, fulfillment, status } = checkout;
  const [{ type, destinations = [], selected_destination_id, groups = [] } = {}] = fulfillment?.methods ?? [];
  const [to = {}] = type === "pickup" ? [] : destinations;
  const place = ["street_address", "extended_address", "address_locality", "address_region", "postal_code"];
  return [
    line_items.map(({ item, quantity }) => `${quantity} ${item.id}`).join(", "),
    buyer.email,
    [buyer.first_name, buyer.last_name].filter(Boolean).join("/"),
    buyer.phone_number,
    [...place, "address_country"].flatMap((member) => to[member] ?? []).join("/"),
    type === "pickup" ? `pickup ${selected_destination_id}` : groups[0]?.selected_option_id,
    discounts?.applied.map(({ code }) => code).join(),
    status === "ready_for_complete" && "ready",
  ]
    .filter(Boolean)
    .join("; ");
}

const HOME = "12 Main St, Springfield, IL 62701";
const AT_HOME = "12 Main St/Springfield/IL/62701/US";

export const SENTENCES = [
  ["I'll take two mugs", "2 mug"],
  ["I need 2 mugs", "2 mug"],
  ["I want the mug", ""],
  ["I'd like 3 spoons please", "3 spoon"],
  ["I want a mug // jane@example.com", "1 mug; jane@example.com"],
  ["I want two ketles // jane@example.com", ""],
  ["add a kettl", ""],
  ["mug // Sure, make it two", "2 mug"],
  ["kettle // do you take PayPal? // yes", "1 kettle"],
  ["kettle // Looks great, add it", "1 kettle"],
  ["add a mug and a kettle // I don't need the kettle anymore // I don't want two mugs", "1 mug"],
  ["add a mug // Can I use the code TENOFF?", "1 mug; TENOFF"],
  ["add a mug // checkout // Anna Kettler", "1 mug; Anna/Kettler"],
  [
    "add a mug // 5 Pine St // huh // hold on // Kettle // WA // 98101",
    "1 mug; 5 Pine St/Kettle/WA/98101/US; standard",
  ],
  ["Can I get a copper kettle?", "1 kettle"],
  ["could you add a pair of mugs to my basket?", "2 mug"],
  ["2 mugs and a kettle", "2 mug, 1 kettle"],
  ["add a mug, two spoons and the kettle", "1 mug, 2 spoon, 1 kettle"],
  ["give me half a dozen spoons", "6 spoon"],
  ["add twenty-five spoons", "25 spoon"],
  ["add mug x3", "3 mug"],
  ["mug // yes", "1 mug"],
  ["mug // two of those", "2 mug"],
  ["kettle // I'll take it", "1 kettle"],
  ["kettle // that one", "1 kettle"],
  ["kettle // yes, two please", "2 kettle"],
  ["add a mug // make it 3", "3 mug"],
  ["add a mug // one more", "2 mug"],
  ["add a mug and a spoon // another mug please", "2 mug, 1 spoon"],
  ["add 4 mugs // actually I only need two", "2 mug"],
  ["add a mug and a spoon // change the mugs to 5", "5 mug, 1 spoon"],
  ["add a mug and a spoon // get rid of the spoon", "1 mug"],
  ["add a mug // add a spoon // remove that", "1 mug"],
  ["add 3 mugs // one less", "2 mug"],
  ["add a mug // remove the mug and add two spoons", "2 spoon"],
  ["add a mug // replace the mug with a kettle", "1 kettle"],
  ["add a mug and a spoon // empty my cart", ""],
  ["don't add the mug", ""],
  ["I do not want a kettle", ""],
  ["should I buy the kettle?", ""],
  ["kettle // is it dishwasher safe?", ""],
  ["kettle // no thanks", ""],
  ["kettle // ok thanks", ""],
  ["add the kettle if it works on induction", ""],
  ["add a purple kettle", ""],
  ["add a purple kettle // yes", "1 kettle"],
  ["add a mug // don't remove the mug", "1 mug"],
  ["add a mug // what if I remove the mug?", "1 mug"],
  ["add a mug // do you ship to Canada?", "1 mug"],
  ["add a mug // don't use jane@example.com", "1 mug"],
  ["add a mug // my card is 4242 4242 4242 4242", "1 mug"],
  ["add a mug // jane@example.com", "1 mug; jane@example.com"],
  ["add a mug // You can reach me at Jane.Doe+shop@example.com.", "1 mug; Jane.Doe+shop@example.com"],
  ["add a mug // my name is Jane Doe and my phone number is (217) 555-0134", "1 mug; Jane/Doe; (217) 555-0134"],
  ["add a mug // I'm Jane Doe, jane@example.com", "1 mug; jane@example.com; Jane/Doe"],
  [`add a mug // ship it to ${HOME}`, `1 mug; ${AT_HOME}; standard`],
  ["add a mug // 12 Main St Springfield IL 62701", `1 mug; ${AT_HOME}; standard`],
  [
    "add a mug // Jane Doe\n12 Main St\nApt 4\nSpringfield, IL 62701\nUSA",
    "1 mug; Jane/Doe; 12 Main St/Apt 4/Springfield/IL/62701/US; standard",
  ],
  [
    "add a mug // my address is 290 Bremner Blvd, Toronto, ON M5V 3L9",
    "1 mug; 290 Bremner Blvd/Toronto/ON/M5V 3L9/CA; standard",
  ],
  ["add a mug // deliver to 10 High Street, London SW1A 2AA", "1 mug; 10 High Street/London/SW1A 2AA/GB"],
  [`add a mug // ${HOME} // sorry, the zip is 62704`, "1 mug; 12 Main St/Springfield/IL/62704/US; standard"],
  [`add a mug // ${HOME} // no, it's 14 Main St`, "1 mug; 14 Main St/Springfield/IL/62701/US; standard"],
  [`add a mug // ${HOME} // express`, `1 mug; ${AT_HOME}; express`],
  [`add a mug // ${HOME} // the second one`, `1 mug; ${AT_HOME}; express`],
  [`add a mug // ${HOME} // 2 // the cheapest`, `1 mug; ${AT_HOME}; standard`],
  [`add a mug // ${HOME} // I want the fastest shipping`, `1 mug; ${AT_HOME}; express`],
  [`add a mug // ${HOME} // how much is express?`, `1 mug; ${AT_HOME}; standard`],
  ["add a mug // use code TENOFF", "1 mug; TENOFF"],
  ["add a mug // I have a coupon: tenoff", "1 mug; TENOFF"],
  ["add a mug // I have a discount code // TENOFF", "1 mug; TENOFF"],
  ["add a mug // apply TENOFF // remove the code", "1 mug"],
  ["add a mug // apply NOSUCH", "1 mug"],
  [`add a mug // don't ship to ${HOME}`, "1 mug"],
  [`add a mug // ${HOME} // I'll take the second one`, `1 mug; ${AT_HOME}; express`],
  [`add a mug // ${HOME} // the house number is 21, not 12`, "1 mug; 21 Main St/Springfield/IL/62701/US; standard"],
  [`add a mug // ${HOME} // express // regular shipping is fine`, `1 mug; ${AT_HOME}; standard`],
  [`add a mug // ${HOME} // jane@example.com // 2`, `1 mug; jane@example.com; ${AT_HOME}; express; ready`],
  ["mug // more mugs", ""],
  ["order two mugs", "2 mug"],
  ["kitchen // number 3 please, two of them", "2 spoon"],
  ["add a 350 ml mug", "1 mug"],
  ["add two mugs? // remove a mug?", "1 mug"],
  ["add a purple kettle // thanks", ""],
  ["kettle // I already have two of those", ""],
  ["add a mug // cancel", "1 mug"],
  ["add a mug // iphone 15", "1 mug"],
  ["add a mug // ship to 12 Main St // kettle", "1 mug; 12 Main St"],
];

export const CONVERSATIONS = [
  [
    `Hi, I'm looking for a kettle // I'll take it // jane@example.com // ${HOME} // checkout`,
    `1 kettle; jane@example.com; ${AT_HOME}; standard; ready`,
  ],
  [
    `Send two mugs to ${HOME}, express please. My email is jane@example.com and use code TENOFF`,
    `2 mug; jane@example.com; ${AT_HOME}; express; TENOFF; ready`,
  ],
  [
    "add a spoon // jane@example.com // ship to 12 Main St // Springfield // Illinois // 62701",
    `1 spoon; jane@example.com; ${AT_HOME}; standard; ready`,
  ],
  [
    `my email is jane@example.com // I live at ${HOME} // express shipping // three spoons please`,
    `3 spoon; jane@example.com; ${AT_HOME}; express; ready`,
  ],
  [
    "I want to buy the tea brewing guide // it's jane@example.com // what's my total?",
    "1 ebook; jane@example.com; ready",
  ],
  [
    `what do you sell? // the cheapest one // make that four // Jane Doe, jane@example.com, ${HOME}, +1 217 555 0134`,
    `4 spoon; jane@example.com; Jane/Doe; +1 217 555 0134; ${AT_HOME}; standard; ready`,
  ],
];

export const GERMAN = [
  [
    "Ich suche einen Fahrradhelm // ja, zwei bitte // Meine E-Mail ist eva@example.com // Eva Muster, Hauptstraße 5, 80331 München // zur Kasse",
    "2 helm; eva@example.com; Eva/Muster; Hauptstraße 5/München/80331/DE; parcel; ready",
  ],
  [
    "Bitte eine Fahrradklingel und einen Fahrradhelm in den Warenkorb // die Klingel entfernen // Gutscheincode ZEHN // ich hole es ab // Emden // eva@example.com",
    "1 helm; eva@example.com; pickup emden; ZEHN; ready",
  ],
  [
    "Ich möchte das Lastenrad kaufen // Lieferung an Ringweg 7, 8010 Graz // Österreich // eva@example.com",
    "1 rad; eva@example.com; Ringweg 7/Graz/8010/AT; freight; ready",
  ],
  [
    "I'm in Switzerland // do you have a Fahrradhelm? // yes // Marktgasse 3, 3011 Bern // eva@example.com",
    "1 helm; eva@example.com; Marktgasse 3/Bern/3011/CH; parcel-ch; ready",
  ],
  ["Ich möchte den Fahrradhelm nicht kaufen // Ist der Fahrradhelm wasserdicht?", ""],
];

export const OTHER_LANGUAGES = [
  [
    "Bonjour, je cherche un Fahrradhelm // oui // mon e-mail est e@example.com // livrez à 12 rue de la Paix, 75002 Paris // payer",
    "1 helm; e@example.com; 12 rue de la Paix/Paris/75002/FR; parcel-eu; ready",
  ],
  [
    "Hola, busco un Fahrradhelm // sí // mi correo es e@example.com // envíalo a Calle Mayor 5, 28013 Madrid, España // pagar",
    "1 helm; e@example.com; Calle Mayor 5/Madrid/28013/ES; parcel-eu; ready",
  ],
];

const SHIRTS = ["Blue", "Red", "Green"].flatMap((color) =>
  ["S", "M", "L", "XL"].map(
    (size) => `shirt,Linen shirt,Color,${color},Size,${size},${`shirt-${color}-${size}`.toLowerCase()},30.00`,
  ),
);

export const OUTFITTER = `Handle,Title,Option1 Name,Option1 Value,Option2 Name,Option2 Value,Variant SKU,Variant Price
${SHIRTS.join("\n")}
mug,Stoneware mug,Color,Blue,,,mug-blue,14.00
mug,,,White,,,mug-white,14.00
enamel,Enamel mug,Title,Default Title,,,enamel,9.00
tent,2 Person Tent,Title,Default Title,,,tent,99.00
mill,Salt and pepper mill,Title,Default Title,,,mill,19.00
kit,First aid kit,Title,Default Title,,,kit,19.00
sign,Do Not Disturb sign,Title,Default Title,,,sign,5.00
`;

export const WITH_OPTIONS = [
  ["mugs // the cheaper one", "1 enamel"],
  ["stoneware mug // two of those // white", "2 mug-white"],
  ["add a shirt // in medium // the blue one", "1 shirt-blue-m"],
  ["shirt // large please // green", "1 shirt-green-l"],
  ["add a shirt, blue, L", "1 shirt-blue-l"],
  ["add 2 red shirts in M // make it large", "2 shirt-red-l"],
  ["add a red shirt in M // actually blue", "1 shirt-blue-m"],
  ["add a red shirt in M // another one in blue", "1 shirt-red-m, 1 shirt-blue-m"],
  ["show me blue shirts in L // the red one", "1 shirt-red-l"],
  ["add a blue shirt // actually red // M", "1 shirt-red-m"],
  ["add a blue shirt in L // do you have it in red? // yes // can I get a medium instead?", "1 shirt-red-m"],
  ["stoneware mug // one blue and one white", "1 mug-blue, 1 mug-white"],
  ["add a mug for no more than $10", "1 enamel"],
  ["mugs // between $10 and $20 // the white one", "1 mug-white"],
  ["add a red shirt in M // blue", "1 shirt-red-m"],
  ["add a mug // is the second one waterproof?", ""],
  ["add a mug // 7", ""],
  ["add a mug // make it 3 // the enamel one", "3 enamel"],
  ["add a mug // jane@example.com // enamel", "1 enamel; jane@example.com"],
  ["2 person tent", ""],
  ["add a salt and pepper mill and a tent", "1 mill, 1 tent"],
  ["add the Do Not Disturb sign", "1 sign"],
  ["add a mug // not the enamel one, the white one", "1 mug-white"],
  ["mugs // add the first aid kit", "1 kit"],
];

export const BICYCLES = `id,title,price,price_CHF,weight
rad,Lastenrad,1190.00,1150.00,38 kg
helm,Fahrradhelm,59.50,58.00,400 g
klingel,Fahrradklingel,9.99,,50 g
`;
