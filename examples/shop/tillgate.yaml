# The shop that `npm start` serves. Every key is explained in docs/configuration.md.
business:
  name: Fernhill Garden Supply
  description: Tools, seeds and pots for small gardens.
  currency: USD
  links:
    privacy_policy: https://fernhill.example/privacy
    terms_of_service: https://fernhill.example/terms

locations:
  - id: nursery
    name: The nursery
    address:
      {
        street_address: 1 Fernhill Lane,
        address_locality: Hudson,
        address_region: NY,
        postal_code: "12534",
        address_country: US,
      }
    geo: { latitude: 42.25, longitude: -73.79 }
    timezone: America/New_York
    hours: { mon-sat: 09:00-17:00 }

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

policies:
  - type: return
    description: Unused goods can be returned within 30 days of delivery.
    url: https://fernhill.example/returns
  - type: return
    categories: [Plants]
    description: Living plants cannot be returned.
    disclosure: true
  - { type: return, categories: [Seeds], description: Unopened packets can be returned within 30 days of delivery. }
  - { type: return, items: [sowing-calendar], description: A download cannot be returned. }
  - { type: warranty, categories: [Tools], description: Five years against breakage. }

payments:
  - { type: sandbox, id: sandbox }

invoices:
  days: 30
  how_to_pay: By bank transfer to Fernhill Garden Supply, routing number 000000000, account 0000000000.

# Customers sign in at /account. Their codes are written to data/mail.
customers: {}
platforms:
  - profile: https://app.example/.well-known/ucp
    profile_file: example-app.json
    oauth: { client_id: example-app, name: Example app, public: true, redirect_uris: ["http://127.0.0.1/callback"] }

loyalty:
  claim: example.fernhill.club
  name: Fernhill Club
  points: { name: Leaves, code: LEAF, per: "1.00" }
  tiers:
    - { id: seedling, name: Seedling, discount_percent: "5", benefits: [5% off everything] }
    - { id: oak, name: Oak, threshold: 500, discount_percent: "10", multiplier: "1.5", benefits: [10% off everything] }

# Issue one in the console, or with `tillgate gift-cards issue 25` in this folder.
gift_cards: {}

pages:
  logo: logo.svg
  color: "#2f5d46"

# A platform that lists this extension presents a bank's 3-D Secure challenge itself.
payment_authentication: true

# A platform that lists this extension buys with signed mandates.
ap2: true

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
