// The files that `tillgate init` writes.
import { toDecimal } from "@tillgate/protocol";
import { isUrl } from "@tillgate/shop-builtin";

export const SCHEMA_FILE = "tillgate.schema.json";

/** All that is to be written. It is made whole first, so that a failure changes nothing. */
export interface NewShop {
  config: string;
  files: [path: string, content: Buffer][];
  report(configFile: string): void;
}

export function sampleProducts(currency: string): string {
  return `id,title,price,stock,requires_shipping,category,description
notebook,Dotted notebook,${toDecimal(1400, currency)},100,true,Paper,A5 with 160 numbered pages
planner-pdf,Printable planner,${toDecimal(600, currency)},,false,Downloads,A weekly planner to print at home
`;
}

interface Business {
  name: string;
  currency: string;
  language: string;
}

/** The gateway would read `${NAME}` as a variable, so a store's name could show a secret to buyers. */
const quoted = (text: string): string => JSON.stringify(text.replaceAll("${", "$ {"));

function businessBlock({ name, currency, language }: Business): string {
  return `# yaml-language-server: $schema=${SCHEMA_FILE}
# Paths are relative to this file. \${NAME} in a value reads an environment variable.

business:
  name: ${quoted(name || "My shop")}
  currency: ${currency}
  # What buyers read unless they ask for another: en, de, fr, es or ja.
  language: ${language}
  # The seller's details, at the foot of each page and email.
  # legal: { name: My Shop Ltd, address: "1 High Street, Leeds", tax_id: GB123456789, email: hello@shop.example }
  # Shown with every checkout. Platforms expect these two before you go live.
  links:
    # privacy_policy: https://shop.example/privacy
    # terms_of_service: https://shop.example/terms

`;
}

const ACCESS = `# Also serve callers that name no UCP profile, such as curl or a desktop MCP client.
guests: true

# The least proof each group of operations needs: none, signed or registered.
# Before going live, turn guests off and set complete and order to signed.
access:
  catalog: none
  cart: none
  checkout: none
  complete: none
  order: none
`;

const URL_COMMENT = "Downloaded every 15 minutes. If it holds a secret, keep it in an environment variable.";

export const PASSWORD_VARIABLE = "FEED_PASSWORD";

export const hasPassword = (catalog: string): boolean => isUrl(catalog) && new URL(catalog).password !== "";

function catalogValue(catalog: string): string {
  if (!hasPassword(catalog)) return quoted(catalog);
  const { href, password } = new URL(catalog);
  return quoted(href).replace(`:${password}@`, `:\${${PASSWORD_VARIABLE}}@`);
}

function columnsBlock(columns: Record<string, string>): string {
  const pairs = Object.entries(columns).map(([theirs, known]) => `    ${quoted(theirs)}: ${quoted(known)}\n`);
  if (pairs.length === 0) return "";
  return `  # The file's own headers, each with the known header that it stands for.\n  columns:\n${pairs.join("")}`;
}

export function productFileTemplate(business: Business, catalog: string, columns: Record<string, string> = {}): string {
  const amount = (minorUnits: number): string => toDecimal(minorUnits, business.currency);
  return `${businessBlock(business)}shop:
  type: builtin
  # ${isUrl(catalog) ? URL_COMMENT : "Read at each start."}
  catalog: ${catalogValue(catalog)}
${columnsBlock(columns)}  # A stock figure counts the shelf, so what is sold and not yet sent is taken off it.
  stock_figure: on_hand
  # Name the countries that you ship to: an option without them ships everywhere. See docs/markets.md.
  shipping:
    - { id: standard, title: Standard shipping, price: "${amount(500)}" }
    # - { id: express, title: Express, price: "${amount(1500)}", countries: [US, CA], except: [US-HI], delivery_days: 1-2 }
    # - { id: parcel, title: Parcel, price: "${amount(900)}", countries: [EU], max_weight: 30 kg, free_over: "${amount(10_000)}" }
  # Set this to true if your prices hold the tax already, as is usual in Europe, Australia and Japan.
  prices_include_tax: false
  # Give each country that you ship to a rate, with percent "0" where you owe no tax. Start-up names those without one.
  # A region's rate replaces its country's, and class is the product file's tax class.
  tax:
    # - { country: US, region: CA, percent: "7.25" }
    # - { country: DE, percent: "19", shipping: true }
    # - { country: DE, class: reduced, percent: "7" }
    # - { country: AU, title: GST, percent: "10", shipping: true }
  # Rates by ZIP or postal code, in WooCommerce's tax-rate CSV.
  # tax_file: tax-rates.csv
  # A download is taxed where the buyer is, so it cannot be paid for without a country.
  require_download_country: true
  # Codes match in any letter case. See docs/configuration.md for dates and usage limits.
  discounts:
    # - { code: WELCOME, title: Welcome, percent: "10" }
    # - { automatic: true, title: Free shipping, free_shipping: true, minimum_spend: "${amount(7500)}" }

checkout:
  # A carrier needs a name on the parcel, so platforms must give one.
  require_recipient_name: true

# Countries that pay in another currency, at the prices of a column such as price_CHF.
# markets:
#   - { countries: [CH], currency: CHF }

# Where buyers can collect their orders.
# locations:
#   - id: shop
#     name: Our shop
#     address: { street_address: 1 High Street, address_locality: Leeds, postal_code: LS1 4AP, address_country: GB }
#     pickup: true

# The buyer's cart, checkout and order pages. See docs/pages.md.
# pages:
#   logo: logo.svg
#   color: "#24466b"

# For emails to buyers and to you. Without it, local mode writes each email to data/mail.
# email:
#   from: orders@shop.example
#   smtp: \${SMTP_URL}

# Where you hear of each order, dispute and flag. Try it with: tillgate notices test
# notices:
#   email: you@shop.example

# The sandbox moves no money: the token success_token pays, and fail_token is declined.
payments:
  - { type: sandbox, id: sandbox }

# To have buyers pay in your own checkout, replace payments with handoff: { url: "https://shop.example/cart/{items}" }

${ACCESS}`;
}

export function wooCommerceTemplate(business: Business, url: string): string {
  return `${businessBlock(business)}# Products, stock, coupons, shipping, tax and orders stay in the store. See docs/shops.md.
shop:
  type: woocommerce
  url: ${quoted(url)}
  key: \${WOOCOMMERCE_KEY}
  secret: \${WOOCOMMERCE_SECRET}
  # Write item ids as your Google feed does: "gla_{id}" for Google for WooCommerce,
  # "woocommerce_gpf_{id}" for Google Product Feed, or "{sku}".
  item_ids: "{id}"

# Agents fill a basket, and the buyer pays in the store's own checkout.
handoff: {}

# To let agents pay, put this in place of handoff. Each order then reaches the store as paid.
# payments:
#   - type: stripe
#     secret_key: \${STRIPE_SECRET_KEY}
#     publishable_key: \${STRIPE_PUBLISHABLE_KEY}
#     webhook_secret: \${STRIPE_WEBHOOK_SECRET}

checkout:
  # A carrier needs a name on the parcel, so platforms must give one.
  require_recipient_name: true

# Where you hear of each order, dispute and flag. Try it with: tillgate notices test
# notices:
#   email: you@shop.example
# email:
#   from: orders@shop.example
#   smtp: \${SMTP_URL}

# The buyer's cart and order pages. See docs/pages.md.
# pages:
#   logo: logo.svg
#   color: "#24466b"

${ACCESS}`;
}
