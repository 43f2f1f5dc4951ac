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
  { brand: "visa", last_digits: "3220", description: "A card whose bank asks for you" },
].map((display) => ({ id: `card_${display.last_digits}`, handler_id: "sandbox", type: "card", display }));

/** The sandbox's. A bank's challenge appears inside the business's frame, so the host has nothing to do for it. */
const tokenFor = ({ id }) => (id === "card_3220" ? "escalate_token" : "success_token");

const byId = (id) => document.getElementById(id);
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
const log = (textContent) => byId("log").append(element("li", { textContent }));

function say(text, link, linkText = "Continue at the business") {
  byId("status").textContent = text;
  byId("next").hidden = !/^https?:/.test(link);
  if (!byId("next").hidden) Object.assign(byId("next"), { href: link, textContent: linkText });
}

async function post(path, query) {
  const response = await fetch(`${path}?${new URLSearchParams(query)}`, { method: "POST" });
  const body = await response.json();
  if (!response.ok) throw Object.assign(new Error(body.message), { status: response.status });
  return body;
}

/** Asks until there is an answer, since a failure to read a checkout says nothing of what has become of it. */
async function lookUp(id, whileUnknown) {
  for (let pause = 1000; ; pause = Math.min(2 * pause, 30_000)) {
    try {
      return await post("/confirm", { id });
    } catch (error) {
      if (error.status === 404) throw error;
      whileUnknown();
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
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

async function choose(dialog, choices, currentId, describe, signal) {
  const current = choices.find(({ id }) => id === currentId) ?? choices[0];
  const radios = choices.map((choice) =>
    element("input", { type: "radio", name: "choice", checked: choice === current, autofocus: choice === current }),
  );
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
const addressIdOf = ({ fulfillment }) =>
  fulfillment?.methods?.find(({ type }) => type === "shipping")?.selected_destination_id;
const cardOf = ({ payment }) =>
  CARDS.find(({ id }) => payment?.instruments?.some((each) => each.selected && each.id === id)) ?? CARDS[0];

/** Resolves when the session has ended. */
function embed(checkout) {
  const session = embedCheckout({
    checkout,
    container: byId("checkout"),
    auth: (type) => (type === "jwt" ? post("/token", { id: checkout.id }) : undefined),
    instruments: CARDS,
    changeAddress: (current, { signal }) =>
      choose(byId("address"), ADDRESSES, addressIdOf(current), addressLine, signal),
    changeInstrument: (current, { signal }) =>
      choose(byId("card"), CARDS, cardOf(current).id, (card) => card.display.description, signal),
    async provideCredential(current, { signal }) {
      const card = cardOf(current);
      byId("amount").textContent = totalOf(current);
      byId("charge").textContent = `To ${new URL(checkout.continue_url).host}, with ${card.display.description}.`;
      if (await ask(byId("payment"), signal)) return { ...card, credential: { type: "token", token: tokenFor(card) } };
    },
    openWindow(url) {
      log(`opened: ${url}`);
      window.open(url, "_blank", "noopener");
    },
  });
  for (const event of ["start", "change", "complete"]) session.on(event, (_, name) => log(name));
  session.on("start", () => say("The checkout is open"));
  return session.ended;
}

const query = new URLSearchParams(location.search);
const item = query.get("item") ?? "trowel";
const sayUnknown = () => say("The checkout cannot be looked up just now. Trying again…");
const sayOfOrder = (text, order) => say(text, order.permalink_url, "Follow your order");

/** The page's address keeps the checkout, so that a reload resumes it and never starts a second. */
async function startOrResume() {
  if (query.has("checkout")) return lookUp(query.get("checkout"), sayUnknown);
  const checkout = await post("/start", { item });
  history.replaceState(null, "", `?${new URLSearchParams({ item, checkout: checkout.id })}`);
  return checkout;
}

function offerAnother() {
  Object.assign(byId("again"), { href: `?${new URLSearchParams({ item })}`, hidden: false });
}

function showOutcome({ order, status }, { messages, continue_url } = {}) {
  if (order) sayOfOrder(`Order ${order.label ?? order.id} is placed`, order);
  else say(messages?.[0]?.content ?? `The checkout is ${status}`, continue_url);
  if (order || status === "canceled") offerAnother();
}

async function run() {
  const checkout = await startOrResume();
  if (checkout.status === "completed" || checkout.status === "canceled") return showOutcome(checkout);
  if (!canEmbed(checkout)) return say("This business does not offer to embed its checkout", checkout.continue_url);

  const ending = await embed(checkout);
  // What a page reports is for display. However it ended, the platform's server asks whether there is an order.
  const reported = ending.resource?.order;
  const sayReported = () => sayOfOrder(`The business reports order ${reported.label ?? reported.id}`, reported);
  if (reported) sayReported();
  const confirmed = await lookUp(checkout.id, reported ? sayReported : sayUnknown).catch((error) => {
    if (!reported) throw error;
  });
  if (confirmed) showOutcome(confirmed, ending);
}

run().catch((error) => {
  say(error.message);
  offerAnother();
});
