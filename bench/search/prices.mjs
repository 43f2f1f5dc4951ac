// Price limits, as buyers write them in their language.

const digitsOf = (currency) =>
  new Intl.NumberFormat("en", { style: "currency", currency }).resolvedOptions().maximumFractionDigits;

/** Within a quarter of `price`, and mostly round. Both are in minor units. */
function amountNear(price, { currency, random }) {
  const unit = 10 ** digitsOf(currency);
  const near = (price * (75 + random(51))) / 100;
  const step = Math.max(unit, 10 ** Math.floor(Math.log10(near || 1)) / 2);
  const round = Math.max(step, Math.round(near / step) * step);
  return unit > 1 && random(5) === 0 ? round - (random(2) === 0 ? 1 : unit / 2) : round;
}

/** Gives a function that writes amounts with the currency's symbol, its code or its everyday name. */
function moneyWriter({ language, currency, phrases, pick }) {
  const name = phrases.currencies[currency] ?? currency;
  const suffix = pick([undefined, undefined, name, name, currency]);
  const style = suffix ? {} : { style: "currency", currency, currencyDisplay: "narrowSymbol" };
  const digits = digitsOf(currency);
  const options = { ...style, minimumFractionDigits: digits, trailingZeroDisplay: "stripIfInteger" };
  const { format } = new Intl.NumberFormat(language, options);
  return (amount) => [format(amount / 10 ** digits), suffix].join(" ").trim().replace(/\s/g, " ");
}

/** Three in five are a highest price, and the others a lowest price or both. */
export function priceLimit(prices, shop) {
  const { phrases, pick } = shop;
  const [low, high] = [pick(prices), pick(prices)].map((price) => amountNear(price, shop)).sort((a, b) => a - b);
  const kind = pick(["max", "max", "max", "min", "between"]);
  const range = { max: { max: low }, min: { min: high }, between: { min: low, max: high } }[kind];
  const write = moneyWriter(shop);
  return { range, phrase: pick(phrases.limits[kind]).replace(/\{(min|max)\}/g, (_, end) => write(range[end])) };
}
