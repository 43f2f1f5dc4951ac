// The files that `tillgate init` writes.
import { toDecimal } from "@tillgate/protocol";

export const SCHEMA_FILE = "tillgate.schema.json";

export function sampleProducts(currency: string): string {
  return `id,title,price,stock,requires_shipping,category,description
notebook,Dotted notebook,${toDecimal(1400, currency)},100,true,Paper,A5 with 160 numbered pages
planner-pdf,Printable planner,${toDecimal(600, currency)},,false,Downloads,A weekly planner to print at home
`;
}

export function configTemplate({
  name,
  currency,
  catalog,
}: {
  name: string;
  currency: string;
  catalog: string;
}): string {
  return `# yaml-language-server: $schema=${SCHEMA_FILE}
# Paths are relative to this file. \${NAME} in a value reads an environment variable.

business:
  name: ${JSON.stringify(name || "My shop")}
  currency: ${currency}
  # Shown with every checkout. Platforms expect these two before you go live.
  links:
    # privacy_policy: https://shop.example/privacy
    # terms_of_service: https://shop.example/terms

shop:
  type: builtin
  # Read at each start. Stock that sales have left is kept while an item's stock in the file is unchanged.
  catalog: ${JSON.stringify(catalog)}
  # An option without countries ships everywhere.
  shipping:
    - { id: standard, title: Standard shipping, price: "${toDecimal(500, currency)}" }
    # - { id: express, title: Express, price: "${toDecimal(1500, currency)}", countries: [US, CA] }
  # Added on top of prices. A region's rate replaces its country's.
  tax:
    # - { country: US, region: CA, percent: "7.25" }
    # - { country: DE, percent: "19", shipping: true }
  # Codes match in any letter case. See docs/configuration.md for dates and usage limits.
  discounts:
    # - { code: WELCOME, title: Welcome, percent: "10" }
    # - { automatic: true, title: Free shipping, free_shipping: true, minimum_spend: "${toDecimal(7500, currency)}" }

# The buyer's cart, checkout and order pages. See docs/pages.md.
# pages:
#   logo: logo.svg
#   color: "#24466b"

# The buyer's confirmation. Without it, local mode writes each email to data/mail.
# email:
#   from: orders@shop.example
#   smtp: \${SMTP_URL}

# The sandbox moves no money: the token success_token pays, and fail_token is declined.
payments:
  - { type: sandbox, id: sandbox }

# Also serve callers that name no UCP profile, such as curl or a desktop MCP client.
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
}
