// The questions and their readings are model-labelled.
import { expect, it } from "vitest";
import { languageOf, readQuestion } from "./question.ts";

function reading(text) {
  const { language, topics = [], places = [] } = readQuestion(text) ?? {};
  return [language, ...topics, ...places.map((place) => Object.values(place).join("-"))].join(" ");
}

it.each(
  Object.entries({
    "Do you ship to Canada?": "en shipping CA",
    "how much is shipping to Germany?": "en shipping DE",
    "do you ship to the us": "en shipping US",
    "Can you ship it to us?": "en shipping",
    "Can you send the kettle to New Mexico?": "en shipping US-NM",
    "Do you deliver to the U.K. or France?": "en shipping GB FR",
    "DO YOU SHIP TO ME IN CANADA": "en shipping CA",
    "Can you ship to us in Austria?": "en shipping AT",
    "Do you deliver to us or to a locker?": "en shipping",
    "What does express cost?": "en shipping",
    "Do you take American Express?": "en payment",
    "What do you do with my data?": "en privacy",
    "Schickt ihr auch nach Amerika?": "de shipping",
    "Wie lange habt ihr heute offen?": "de hours",
    "Kann ich per Nachnahme bestellen?": "de payment",
    "¿Envían a EE. UU.?": "es shipping US",
    "Do you ship to PA?": "en shipping",
    "Do you ship to Georgia?": "en shipping GE US-GA",
    "How long does delivery take?": "en delivery_time",
    "What about shipping to canada and how can I pay?": "en shipping payment CA",
    "Do you take PayPal?": "en payment",
    "Who pays for return shipping?": "en returns",
    "Do you have a store in Berlin?": "en locations",
    "Is the store open on Sunday?": "en hours",
    "Can I pick up my order?": "en pickup",
    "what's your email address?": "en contact",
    "What is your VAT number?": "en seller",
    "Liefert ihr nach Österreich?": "de shipping AT",
    "Was kostet der Versand in die Schweiz?": "de shipping CH",
    "Ab wann ist der Versand kostenlos?": "de shipping",
    "Wie lange dauert die Lieferung nach Frankreich?": "de delivery_time FR",
    "Kann ich mit PayPal bezahlen?": "de payment",
    "Kann ich in Franken bezahlen?": "de currency",
    "Wann habt ihr geöffnet?": "de hours",
    "Wo finde ich die AGB?": "de terms",
    "Livrez-vous aux États-Unis ?": "fr shipping US",
    "Quels sont vos horaires ?": "fr hours",
    "¿Hacen envíos a México?": "es shipping MX",
    "¿Cuáles son las formas de pago?": "es payment",
    "カナダに配送できますか？": "ja shipping CA",
    返品できますか: "ja returns",
  }),
)("reads %s", (text, expected) => {
  expect(reading(text)).toBe(expected);
});

it("takes no product search, and no question on an order, for one", () => {
  const others = [
    "do you have a shipping box?",
    "how much is the shipping box",
    "do you have a ship?",
    "do you sell gift cards",
    "is the kettle made in China?",
    "can I store tea in it",
    "Do you ship from China?",
    "Versendet ihr aus China?",
    "How long does the battery last after delivery?",
    "Can I store my data on this drive?",
    "Wie erreiche ich 30 km/h?",
    "Habt ihr Helme auf Lager?",
    "contact lenses",
    "do you have a privacy screen",
    "do you have pickup trucks",
    "where is my delivery?",
    "my email is a@b.example",
    "any discount codes?",
    "Habt ihr Versandkartons?",
    "Kann ich das E-Bike laden?",
    "Habt ihr eine Karte?",
    "配送用の箱はありますか",
    "to ".repeat(600),
    "",
  ];
  expect(others.filter((text) => readQuestion(text))).toEqual([]);
});

it("tells the language of any question, where its words do", () => {
  const questions = ["Is the mug heavy?", "Wie schwer ist der Helm?", "このマグは重いですか", "die cast", ""];
  expect(questions.map(languageOf)).toEqual(["en", "de", "ja", undefined, undefined]);
});
