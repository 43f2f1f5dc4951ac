// A buyer's edits, a platform's updates, price rises, reloads and lost answers, in a seeded order. No step waits for the
// page to come to rest. What is expected follows only from what the buyer did and could read.
import { expect, it } from "vitest";
import { dice } from "../faults/dice.ts";
import { ADDRESS, fullRequest, line, setUp, shipTo, totals } from "../support/purchase.ts";
import { PRODUCTS } from "../support/shop.ts";
import { fieldOf, lookAgain } from "./buyer.ts";
import { useChromium } from "./chromium.ts";

const open = useChromium();
const SEED = Number(process.env.FUZZ_SEED ?? 20260825);
const PURCHASES = Number(process.env.PURCHASES ?? 3);
const TYPED = ["street_address", "extended_address", "address_locality", "first_name", "phone_number"];
const ANSWERS = {
  given: (route) => route.continue(),
  late: (route) => route.fetch().then((response) => setTimeout(() => route.fulfill({ response }).catch(() => {}), 900)),
  lost: (route) => route.fetch().then(() => route.abort()),
  offline: (route) => route.abort(),
};

/** What the page shows, and with `label` a press of that button in the same instant. */
const glance = (page, label = undefined) =>
  page.evaluate((label) => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const button = label && all("button").find(({ textContent }) => textContent.startsWith(label));
    const seen = {
      fields: Object.fromEntries(all(".field [name]").map(({ name, value }) => [name.split(".")[1], value])),
      notices: all(".notice")
        .map(({ textContent }) => textContent)
        .join("\n"),
      quantity: Number(document.querySelector("output")?.textContent),
      pressed: button?.matches(":enabled") ? button.textContent : undefined,
    };
    button?.click();
    return seen;
  }, label);

const cents = (text) => Math.round(Number(text.replace(/[^\d.]/g, "")) * 100);

it.each(Array.from({ length: PURCHASES }, (_, index) => index))(
  `purchase %i of seed ${SEED} loses nothing unannounced, pays no rise unconfirmed, and makes one order`,
  async (index) => {
    const { below, pick } = dice(SEED, index);
    const { shop, client, create, read } = await setUp();
    const checkout = await create();
    const page = await open(checkout.continue_url);
    let answers = "given";
    await page.route(/\/(state|complete)\?/, (route) =>
      ANSWERS[answers](route).catch(() => route.abort().catch(() => {})),
    );

    const buyer = { typed: {}, price: 3500, quantities: new Set([1]), payments: [] };
    const trail = [];
    let [price, serial] = [35, 0];
    const update = (body) => client.ask("update_checkout", { id: checkout.id, body });

    async function type(member, first, second, meanwhile) {
      // At once, since a field that changes before the first key would drop the selection.
      await fieldOf(page, member).evaluate((input, text) => {
        input.focus();
        input.select();
        document.execCommand("insertText", false, text);
      }, first);
      if (second) await Promise.all([page.waitForTimeout(900), meanwhile?.()]);
      await page.keyboard.type(second, { delay: 20 });
      buyer.typed[member] = first + second;
    }

    const elsewhere = {
      empty: () => update({ line_items: [line("lamp", 1 + below(4))] }),
      replace: () =>
        update({ ...fullRequest(), fulfillment: shipTo({ ...ADDRESS, street_address: `${++serial} Other Road` }) }),
      raise: () => shop.restart({ "products.csv": PRODUCTS.replace("35.00", `${++price}.00`) }),
    };
    const steps = {
      ...elsewhere,
      type: () => type(pick(TYPED), `${++serial} `, `Row${serial}`),
      typeThrough: () => type(pick(TYPED), `${++serial} `, `Row${serial}`, pick(Object.values(elsewhere))),
      email: () => type("email", `b${++serial}@example.com`, ""),
      look: () => lookAgain(page),
      reload: () => page.reload(),
      async more() {
        const { pressed, quantity } = await glance(page, "+");
        if (pressed) buyer.quantities.add(quantity + 1);
      },
      network() {
        answers = pick(Object.keys(ANSWERS));
      },
      restore: () => glance(page, "Restore my details"),
      async confirm() {
        const { notices, pressed } = await glance(page, "I have seen the changes");
        const [, shown] = (pressed && /Desk lamp: (\$\S+) instead/.exec(notices)) || [];
        const [, quantity] = (pressed && /Desk lamp: (\d+) instead/.exec(notices)) || [];
        if (shown) buyer.price = cents(shown);
        if (quantity) buyer.quantities.add(Number(quantity));
      },
      async pay() {
        const { pressed, fields } = await glance(page, "Pay $");
        if (pressed) buyer.payments.push({ total: cents(pressed), fields });
      },
    };

    async function take(name) {
      await steps[name]();
      trail.push(name === "network" ? answers : name);
      await page.locator("main").waitFor();
      const { fields, notices } = await glance(page);
      const isKept = ([member, text]) => fields[member] === text || notices.includes(text);
      const lost = "email" in fields ? Object.entries(buyer.typed).filter((entry) => !isKept(entry)) : [];
      expect(lost, trail.join(" ")).toEqual([]);
    }

    // Each step once, shuffled, and then a payment that more of them cut across.
    const names = Object.keys(steps).filter((name) => name !== "pay");
    while (names.length > 0) await take(names.splice(below(names.length), 1)[0]);
    for (const name of ["restore", "confirm", "network", "pay", pick(["reload", "raise", "empty", "look"]), "pay"])
      await take(name);

    answers = "given";
    await expect
      .poll(
        async () => {
          for (const name of ["look", "restore", "confirm", "pay"]) await take(name);
          return page.locator("h1").textContent();
        },
        { timeout: 40_000, interval: 300 },
      )
      .toBe("Thank you for your order");

    const bought = await read(checkout);
    const [{ item, quantity }] = bought.line_items;
    const stored = { ...bought.fulfillment.methods[0].destinations[0], email: bought.buyer.email };
    const fields = Object.fromEntries([...TYPED, "email"].map((member) => [member, stored[member] ?? ""]));
    expect([shop.count("orders"), shop.charges()], trail.join(" ")).toEqual([1, [totals(bought).total]]);
    expect([item.price, buyer.quantities.has(quantity)], trail.join(" ")).toEqual([buyer.price, true]);
    expect(buyer.payments).toContainEqual({ total: totals(bought).total, fields: expect.objectContaining(fields) });
  },
);
