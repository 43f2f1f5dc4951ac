// Makes a Shopify export of any size. The same size always gives the same file.
import { seededRandom } from "./harness.mjs";

const HEADER =
  "Handle,Title,Body (HTML),Vendor,Product Category,Type,Tags,Published,Option1 Name,Option1 Value,Option2 Name," +
  "Option2 Value,Variant SKU,Variant Grams,Variant Inventory Tracker,Variant Inventory Qty,Variant Inventory Policy," +
  "Variant Fulfillment Service,Variant Price,Variant Compare At Price,Variant Requires Shipping,Variant Taxable," +
  "Variant Barcode,Image Src,Image Position,Cost per item,Status";

const words = (text) => text.split(/\s+/);
const MATERIALS = words("cotton linen wool leather canvas denim silk bamboo fleece suede");
const STYLES = words("classic relaxed slim rugged everyday vintage lightweight quilted striped tailored");
const KINDS = words("shirt jacket scarf trousers dress sweater cap apron vest coat skirt hoodie");
const COLORS = words("Black White Navy Olive Red Sand Grey Blue");
const SIZES = words("S M L XL");
const SYLLABLES = words("ka lo mi ra ne so tu vi da pe go ri ba ze fu ha no li ma te");
const PROSE = words(`soft durable breathable washable seams pockets collar lining woven dyed finished stitched weekend
  travel office winter summer layers comfort shape colour years workshop family recycled organic buttons zipper hem`);

/** Colours by sizes: four variants a product, on average. */
const SHAPES = [
  [1, 1],
  [1, 3],
  [2, 2],
  [2, 4],
];

/** It finds the same five products at every size, although two of its words are in a tenth of the catalog. */
export const SELECTIVE = {
  query: "Zanzibar linen shirts",
  rareTypo: "Zanzbar linen shirts",
  commonTypo: "Zanzibar linnen shirts",
  products: 5,
};

/** Each is in most descriptions, and no product has them all in its title and tags. */
export const COMMON_WORDS = "soft durable breathable washable organic recycled travel weekend";

function withCheckDigit(digits) {
  const sum = [...digits].reduce((total, digit, at) => total + digit * (at % 2 ? 3 : 1), 0);
  return digits + ((10 - (sum % 10)) % 10);
}

function productRows(number, isSought, random) {
  const pick = (list) => list[random(list.length)];
  const name = () => Array.from({ length: 4 }, () => pick(SYLLABLES)).join("");
  const sentence = () => `${Array.from({ length: 14 }, () => pick(PROSE)).join(" ")}, by ${name()}.`;
  const kind = isSought ? "shirt" : pick(KINDS);
  const title = `${isSought ? "Zanzibar" : name()} ${pick(STYLES)} ${isSought ? "linen" : pick(MATERIALS)} ${kind}`;
  const handle = `${title.toLowerCase().replaceAll(" ", "-")}-${number}`;
  const body = `"<p>${sentence()} ${sentence()}</p><ul><li>${sentence()}</li><li>${sentence()}</li></ul>"`;
  const tags = `"${pick(PROSE)}, ${pick(PROSE)}"`;
  const own = [title, body, `${pick(SYLLABLES)} & Sons`, `Apparel > Clothing > ${kind}`, kind, tags, "true"];
  const [colors, sizes] = SHAPES[number % SHAPES.length];
  const firstColor = random(COLORS.length - 1);
  const price = 10 + random(190);

  return Array.from({ length: colors * sizes }, (_, index) => {
    const once = (cell) => (index === 0 ? cell : "");
    const options = [once("Color"), COLORS[firstColor + Math.floor(index / sizes)], once("Size"), SIZES[index % sizes]];
    const stock = [`TG-${number}-${index}`, 200 + random(600), "shopify", random(40), "deny", "manual"];
    const prices = [`${price}.99`, number % 5 === 0 ? `${price + 20}.00` : "", "true", "true"];
    const image = [`https://cdn.shop.example/files/${handle}-${index}.jpg`, index + 1];
    const barcode = withCheckDigit(String(400_000_000_000 + number * 10 + index));
    return [
      handle,
      ...own.map(once),
      ...options,
      ...stock,
      ...prices,
      barcode,
      ...image,
      "4.20",
      once("active"),
    ].join();
  });
}

export function shopifyExport(variants) {
  const random = seededRandom();
  const spacing = variants / 4 / SELECTIVE.products;
  const rows = [];
  for (let number = 0; rows.length < variants; number++) {
    rows.push(...productRows(number, number % spacing === 3, random));
  }
  return `${HEADER}\n${rows.slice(0, variants).join("\n")}\n`;
}
