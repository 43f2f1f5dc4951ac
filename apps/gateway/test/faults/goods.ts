// What the shop sells, where, and with which codes.
import { ADDRESS } from "../support/purchase.ts";
import { SETTINGS } from "../support/shop.ts";
import { PURCHASES } from "./size.ts";

/** Of every item: a piece, or a kilogram. */
export const PRICES = { USD: 1999, CHF: 1750 };
/** The rope's is in grams. Only the print sells out. */
export const STOCK = {
  lamp: 3 * PURCHASES,
  bulb: 3 * PURCHASES,
  print: Math.ceil(PURCHASES / 50),
  rope: 1000 * PURCHASES,
};

/** Each code is used up while purchases compete for it, and later ones have the next. */
const PURCHASES_PER_CODE = 75;
export const USES_PER_CODE = 5;
export const codeFor = (number) => `SAVE${Math.floor(number / PURCHASES_PER_CODE)}`;
export const CODES = [...new Set(Array.from({ length: PURCHASES }, (_, number) => codeFor(number)))];

const row = (id, rest) => `${id},${id},${PRICES.USD / 100},${PRICES.CHF / 100},${rest}`;

export const FILES = {
  "products.csv": [
    "id,title,price,price_CHF,stock,requires_shipping,quantity_unit,download_file",
    ...["lamp", "bulb", "print"].map((id) => row(id, `${STOCK[id]},true,,`)),
    row("rope", `${STOCK.rope / 1000},true,kg,`),
    row("font", ",false,,font.txt"),
  ].join("\n"),
  "downloads/font.txt": "abc",
};

export const SHOP_SETTINGS = {
  ...SETTINGS,
  shop: {
    ...SETTINGS.shop,
    shipping: [
      ...SETTINGS.shop.shipping,
      { id: "swiss", title: "Swiss", price: "9.00", currency: "CHF", countries: ["CH"] },
    ],
    tax: [...SETTINGS.shop.tax, { country: "CH", percent: "8.1" }],
    discounts: CODES.map((code) => ({ code, title: code, percent: "10", usage_limit: USES_PER_CODE })),
  },
  markets: [{ countries: ["CH"], currency: "CHF" }],
  locations: [{ id: "store", name: "Store", address: ADDRESS, pickup: true }],
  payment_authentication: true,
  // Among many purchases, one has so many attempts cut short that the default would lock it for 15 minutes.
  budgets: { declines_per_checkout: 100 },
};
