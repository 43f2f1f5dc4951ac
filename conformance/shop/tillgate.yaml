# The shop that the outside clients buy from. The totals in ../ucp-cli.mjs follow from these prices and rates.
business:
  name: Harbour Tea
  currency: USD
  links:
    privacy_policy: https://tea.example/privacy
    terms_of_service: https://tea.example/terms

shop:
  type: builtin
  catalog: products.csv
  shipping:
    - { id: ground, title: Ground, price: "5.00" }
    - { id: express, title: Express, price: "12.00" }
  tax:
    - { country: US, region: NY, percent: "8" }
  discounts:
    - { code: WELCOME, title: Welcome, percent: "10" }

payments:
  - { type: sandbox, id: sandbox }

# Shopify's client never signs, and the MCP suite names no profile.
guests: true
access:
  catalog: none
  cart: none
  checkout: none
  complete: none
  order: none
