# The shop that `npm start` serves. Every key is explained in docs/configuration.md.
business:
  name: Fernhill Garden Supply
  description: Tools, seeds and pots for small gardens.
  currency: USD
  links:
    privacy_policy: https://fernhill.example/privacy
    terms_of_service: https://fernhill.example/terms

shop:
  type: builtin
  catalog: products.csv
  shipping:
    - { id: ground, title: Ground, description: Arrives in 4 to 6 working days, price: "6.50" }
    - { id: two-day, title: Two-day air, price: "18.00", countries: [US] }
  tax:
    - { country: US, region: NY, percent: "4", shipping: true }
    - { country: US, region: CA, percent: "7.25" }
    - { country: "*", percent: "0" }
  discounts:
    - { code: SPRING, title: Spring sale, percent: "15" }
    - { automatic: true, title: Free shipping over $150, free_shipping: true, minimum_spend: "150.00" }

payments:
  - { type: sandbox, id: sandbox }

# Issue one with `tillgate gift-cards issue 25`.
gift_cards: {}

pages:
  logo: logo.svg
  color: "#2f5d46"

# The page in examples/embedded-host.
embedded:
  frame_ancestors: ["http://127.0.0.1:8788", "http://localhost:8788"]

assistant:
  knowledge: knowledge
  relations: relations.csv
  skills: skills
  tools: tools
  # model: { url: "http://127.0.0.1:11434/v1", name: your-model, access: none }

extensions:
  - gift-wrap.js

# Open to anyone on this machine, so that curl and desktop MCP clients can buy.
guests: true
access:
  catalog: none
  cart: none
  checkout: none
  complete: none
  order: none
