// Embeds a checkout, and answers its requests for an address, a card and a payment from the host's own dialogs.
import { canEmbed, embedCheckout } from "/embedded.js";

const ADDRESSES = [
  {
    id: "home",
    street_address: "1 Test Street",
    address_locality: "Albany",
    address_region: "NY",
    postal_code: "12207",
  },
  {
    id: "work",
    street_address: "2 Test Avenue",
    address_locality: "Fresno",
    address_region: "CA",
    postal_code: "93721",
  },
].map((address) => ({ first_name: "Test", last_name: "Buyer", address_country: "US", ...address }));

const CARDS = [
  { brand: "visa", last_digits: "4242", description: "Visa ending in 4242" },
  { brand: "mastercard", last_digits: "4444", description: "Mastercard ending in 4444" },
].map((display) => ({ id: `card_${display.last_digits}`, handler_id: "sandbox", type: "card", display }));

const byId = (id) => document.getElementById(id);
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
const log = (textContent) => byId("log").append(element("li", { textContent }));

function say(text, link) {
  byId("status").textContent = text;
  byId("next").hidden = !/^https?:/.test(link);
  if (!byId("next").hidden) byId("next").href = link;
}

async function post(path, query) {
  const response = await fetch(`${path}?${new URLSearchParams(query)}`, { method: "POST" });
  const body = await response.json();
  if (!response.ok) throw new Error(body.message);
  return body;
}

/** Whether the buyer agreed. The dialog closes by itself if the checkout stops waiting. */
function ask(dialog, signal) {
  log(`asked for: ${dialog.id}`);
  const dismiss = () => dialog.close("");
  signal.addEventListener("abort", dismiss);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      signal.removeEventListener("abort", dismiss);
      resolve(dialog.returnValue === "yes");
    };
  });
}

async function choose(dialog, choices, describe, signal) {
  const radios = choices.map((_, index) => element("input", { type: "radio", name: "choice", checked: index === 0 }));
  const labels = choices.map((choice) => element("label", { textContent: describe(choice) }));
  for (const [index, label] of labels.entries()) label.prepend(radios[index]);
  dialog.querySelector(".choices").replaceChildren(...labels);
  return (await ask(dialog, signal)) ? choices[radios.findIndex(({ checked }) => checked)] : undefined;
}

function totalOf({ currency, totals }) {
  const format = new Intl.NumberFormat(undefined, { style: "currency", currency });
  const { amount } = totals.find(({ type }) => type === "total");
  return format.format(amount / 10 ** format.resolvedOptions().maximumFractionDigits);
}

const addressLine = (to) => `${to.street_address}, ${to.address_locality}, ${to.address_region} ${to.postal_code}`;

async function run() {
  const checkout = await post("/start", { item: new URLSearchParams(location.search).get("item") ?? "trowel" });
  if (!canEmbed(checkout)) return say("This business does not offer to embed its checkout", checkout.continue_url);
  const { id } = checkout;

  const session = embedCheckout({
    checkout,
    container: byId("checkout"),
    auth: (type) => (type === "jwt" ? post("/token", { id }) : undefined),
    instruments: [{ ...CARDS[0], selected: true }],
    changeAddress: (_, { signal }) => choose(byId("address"), ADDRESSES, addressLine, signal),
    changeInstrument: (_, { signal }) => choose(byId("card"), CARDS, (card) => card.display.description, signal),
    async provideCredential(current, { signal }) {
      const selected = current.payment?.instruments?.find((instrument) => instrument.selected);
      const card = CARDS.find((each) => each.id === selected?.id) ?? CARDS[0];
      byId("amount").textContent = totalOf(current);
      byId("charge").textContent = `To ${new URL(checkout.continue_url).host}, with ${card.display.description}.`;
      if (await ask(byId("payment"), signal)) return { ...card, credential: { type: "token", token: "success_token" } };
    },
    openWindow(url) {
      log(`opened: ${url}`);
      window.open(url, "_blank", "noopener");
    },
  });
  for (const event of ["start", "change", "complete"]) session.on(event, (_, name) => log(name));
  session.on("start", () => say("The checkout is open"));

  const ending = await session.ended;
  if (ending.status === "error") return say(ending.messages[0]?.content ?? "The checkout failed", ending.continue_url);
  // What a page reports is for display. The platform's server asks the business whether there is an order.
  const { order, status } = await post("/confirm", { id });
  say(order ? `Order ${order.label ?? order.id} is placed` : `The checkout is ${status}`, order?.permalink_url);
}

run().catch((error) => say(error.message));
