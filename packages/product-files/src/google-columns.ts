// The attributes of Google's feed that are read, and those whose absence a merchant should hear of.
import type { UnreadColumns } from "./notes.ts";
import type { Row } from "./row.ts";

const attribute = (name: string, ...others: string[]): [string, ...string[]] => [name, `g:${name}`, ...others];

export const OPTIONAL = {
  weight: attribute("shipping_weight"),
  shippingClass: attribute("shipping_label"),
  taxClass: attribute("tax_category"),
  measure: attribute("unit_pricing_measure"),
  base: attribute("unit_pricing_base_measure"),
  gtin: attribute("gtin"),
  mpn: attribute("mpn"),
  condition: attribute("condition"),
  groupTitle: attribute("item_group_title"),
  options: attribute("variant_option", "variant_option(name:value)"),
  notices: attribute(
    "consumer_notice",
    "consumer_notice(notice_type:notice_message)",
    "consumer_notice(consumer_notice_type:consumer_notice_message)",
  ),
} as const;

// "cost_of_goods_sold" is the merchant's secret. It is not listed, so nothing can read it.
export const COLUMNS = {
  id: attribute("id"),
  title: attribute("title"),
  description: attribute("description", "summary", "content"),
  link: attribute("link"),
  image: attribute("image_link"),
  moreImages: attribute("additional_image_link"),
  availability: attribute("availability"),
  price: attribute("price"),
  salePrice: attribute("sale_price"),
  salePeriod: attribute("sale_price_effective_date"),
  brand: attribute("brand"),
  type: attribute("product_type"),
  category: attribute("google_product_category"),
  group: attribute("item_group_id"),
  color: attribute("color", "colour", "g:colour"),
  size: attribute("size"),
  material: attribute("material"),
  pattern: attribute("pattern"),
  ageGroup: attribute("age_group"),
  gender: attribute("gender"),
  ...OPTIONAL,
  // Only OpenAI's feed has these.
  weightUnit: ["item_weight_unit"],
  isDigital: ["is_digital"],
} as const;

export type Field = keyof typeof COLUMNS;
export type FeedRow = Row<Field>;

/** A feed has scores of attributes, and few bear on a sale. */
export const UNREAD: UnreadColumns = {
  harmless: /^/,
  known: [
    { header: /^g?(subscriptioncost|installment|loyaltyprogram)/, outcome: "everyone pays the price, once" },
    {
      header: /^g?(shipping(price|country.*)?|freeshippingthreshold.*)$/,
      outcome: "shipping costs what the shop's settings say",
    },
    { header: /^g?tax(country.*|rate.*)?$/, outcome: "tax is what the shop's settings say" },
    { header: /^g?(availability|expiration)date$/, outcome: "the item is sold whatever the date" },
    { header: /^g?(adult|agerestriction|pause)$/, outcome: "the item is sold to anyone" },
    { header: /^(is)?(eligible|enable)search$/, usual: /^true$/i, outcome: "the item is sold all the same" },
    { header: /^g?merchantitemid$/, outcome: "checkouts know the item by its id alone" },
    { header: /quantity|inventory|stock/, usual: /^$/, outcome: "stock is not counted" },
  ],
};
