// Random sales, shipments, refunds, files and changes, held against the rule as docs/product-files.md states it.
import fc from "fast-check";
import { expect, it } from "vitest";
import { ON_HAND, stockedShop, wooFile } from "./stocked-shop.ts";

const SIZES = ["tee-s", "tee-m", "tee-l"];
const ITEMS = [...SIZES, "mug"];
const STEPS = Number(process.env.STOCK_STEPS ?? 120);
const ACTIONS = [
  "buy",
  "buy",
  "buy",
  "hold",
  "release",
  "ship",
  "ship",
  "cancel",
  "refund",
  "set",
  "add",
  "file",
  "file",
];

/** What the merchant would write down. A count is `figure`, plus `moved` since, less `parked` if it counts the shelf. */
function books(countsShelf, file) {
  const [counts, orders, holds] = [{}, [], []];
  const nameOf = (id) => (file[id] === "parent" ? "tee" : id);
  const total = (lists, id) =>
    lists
      .flatMap(Object.entries)
      .reduce((sum, [each, quantity]) => sum + (nameOf(each) === nameOf(id) ? quantity : 0), 0);
  const owed = (id) =>
    total(
      orders.filter(({ state }) => state === "open").map(({ unsent }) => unsent),
      id,
    );
  const held = (id) =>
    total(
      holds.map(({ quantities }) => quantities),
      id,
    );
  const countOf = (id) => counts[nameOf(id)];
  const unsold = (id) => countOf(id).amount - (countsShelf ? owed(id) + countOf(id).parked : 0);
  const set = (id, amount) => Object.assign(counts, { [nameOf(id)]: { amount, parked: 0 } });
  for (const id of ITEMS) set(id, file[nameOf(id)]);
  return { orders, holds, nameOf, owed, held, countOf, unsold, set, forSale: (id) => unsold(id) - held(id) };
}

it.each([
  [ON_HAND, 1],
  [{}, 2],
])("stock stays true with %j and seed %i", { timeout: 120_000 }, async (settings, seed) => {
  const countsShelf = settings === ON_HAND;
  const file = { tee: 9, "tee-s": "parent", "tee-m": "parent", "tee-l": 6, mug: 8 };
  const { shop, buy, act, change, saleOf, forSale, countOf, importFile } = await stockedShop(wooFile(file), settings);
  const model = books(countsShelf, file);
  const dice = fc.sample(fc.noBias(fc.nat(9999)), { seed, numRuns: STEPS * 12 });
  const below = (limit) => dice.pop() % limit;
  const oneOf = (list) => list[below(list.length)];
  const basket = () => ({ [oneOf(ITEMS)]: 1 + below(3), [oneOf(ITEMS)]: 1 + below(2) });
  const each = (quantities, work) =>
    Object.entries(quantities).forEach(([id, quantity]) => void work(model.countOf(id), quantity));
  const fits = (quantities) =>
    Object.keys(quantities).every((id) => {
      const asked = Object.entries(quantities).filter(([other]) => model.nameOf(other) === model.nameOf(id));
      return asked.reduce((sum, [, quantity]) => sum + quantity, 0) <= model.forSale(id);
    });
  const anOrder = (test) => oneOf(model.orders.filter(test));
  const anyOpen = ({ state, unsent }) => state === "open" && Object.values(unsent).some(Boolean);
  const lastFigures = {};
  function newFigure(name) {
    const taken = [file[name], file.tee, lastFigures[name]];
    return [5, 6, 7, 8].map((base) => base + 4 * below(3)).find((figure) => !taken.includes(figure));
  }

  const actions = {
    async buy(quantities = basket()) {
      const id = await buy(quantities);
      expect(id !== undefined).toBe(fits(quantities));
      if (!id) return;
      model.orders.push({ id, state: "open", unsent: quantities });
      if (!countsShelf) each(quantities, (count, quantity) => (count.amount -= quantity));
    },
    async hold(quantities = basket()) {
      const sale = await saleOf(quantities);
      const refusal = await shop.parts.shop.reserve(sale);
      expect(refusal === undefined).toBe(fits(quantities));
      if (!refusal) model.holds.push({ sale, quantities });
    },
    async release() {
      for (const { sale } of model.holds.splice(0, 2)) await shop.parts.shop.release(sale);
    },
    async ship(order = anOrder(anyOpen)) {
      if (!order) return;
      const index = Object.values(order.unsent).findIndex(Boolean);
      const [id, left] = Object.entries(order.unsent)[index];
      const quantity = 1 + below(left);
      await act(order.id, "ship", { untracked: true, line_items: [{ id: `li_${index + 1}`, quantity }] });
      Object.assign(order, { hasSent: true }).unsent[id] -= quantity;
      if (countsShelf) model.countOf(id).amount -= quantity;
    },
    async cancel(order = anOrder(({ state, hasSent }) => state !== "canceled" && !hasSent)) {
      if (!order) return;
      // Which of several refunded orders' goods are parked is the shop's to say, once it has heard of them all.
      if (order.state === "refunded") await countOf("mug");
      await act(order.id, "cancel");
      if (!countsShelf) each(order.unsent, (count, quantity) => (count.amount += quantity));
      if (order.state === "refunded")
        each(order.unsent, (count, quantity) => (count.parked = Math.max(count.parked - quantity, 0)));
      order.state = "canceled";
    },
    async refund(order = anOrder(anyOpen)) {
      if (!order) return;
      await act(order.id, "refund", { all: true });
      each(order.unsent, (count, quantity) => (count.parked += quantity));
      order.state = "refunded";
    },
    async set(id = oneOf(ITEMS), set = below(15)) {
      expect((await change([{ id, set }])).status).toBe(200);
      model.set(id, set);
    },
    async add(id = oneOf(ITEMS), add = below(9) - 3) {
      const onHand = model.countOf(id).amount + (countsShelf ? 0 : model.owed(id));
      const isPossible = add >= 0 || onHand + add >= 0;
      expect((await change([{ id, add }])).status).toBe(isPossible ? 200 : 409);
      if (isPossible) model.countOf(id).amount += add;
    },
    /** One item's figure or sharing changes, or nothing does. */
    async file(id = oneOf(ITEMS), kind = oneOf(["same", "figure", "sharing"])) {
      const isLastSharer = SIZES.every((size) => size === id || file[size] !== "parent");
      if (kind === "sharing" && id !== "mug") file[id] = file[id] === "parent" ? newFigure(id) : "parent";
      const name = model.nameOf(id);
      if (kind === "figure" || (kind === "sharing" && name === "tee" && isLastSharer)) file[name] = newFigure(name);
      if (kind === "figure" || (kind === "sharing" && id !== "mug" && (name === id || isLastSharer)))
        model.set(id, file[name]);
      lastFigures[id] = file[name];
      await importFile(wooFile(file));
    },
  };

  const done = [];
  for (let step = 0; step < STEPS; step++) {
    done.push(oneOf(ACTIONS));
    await actions[done.at(-1)]();
    const left = await Promise.all(ITEMS.map(forSale));
    expect(left, done.join(" ")).toEqual(ITEMS.map((id) => Math.max(model.forSale(id), 0)));
    // Not at every step, since reading counts makes the shop catch up.
    for (const id of step % 20 === 19 ? ITEMS : []) {
      const [owed, held, for_sale] = [model.owed(id), model.held(id), model.forSale(id)];
      const on_hand = model.countOf(id).amount + (countsShelf ? 0 : owed);
      expect(await countOf(id), done.join(" ")).toMatchObject({ on_hand, owed, held, for_sale });
    }
  }
  expect(new Set(model.orders.map(({ state }) => state))).toEqual(new Set(["open", "canceled", "refunded"]));
});
