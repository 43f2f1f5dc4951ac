business:
  name: Stored Shop
  currency: USD
  links:
    privacy_policy: https://shop.example/privacy
    terms_of_service: https://shop.example/terms
shop:
  type: builtin
  catalog: ../products.csv
  shipping:
    - { id: ground, title: Ground, price: "4.00", countries: [US] }
  discounts:
    - { code: WELCOME, title: Welcome, amount: "1.00", once_per_customer: true }
payments:
  - { type: sandbox, id: sandbox }
customers: {}
gift_cards: {}
invoices: { days: 30, how_to_pay: By bank transfer }
loyalty:
  claim: example.shop.club
  name: Club
  points: { name: Stars, code: STR, per: "1.00" }
  tiers:
    - { id: member, name: Member, discount_percent: 10 }
platforms:
  - profile: https://platform.example/profile
    profile_file: platform.json
    api_key: the-stored-platforms-api-key
    oauth: { client_id: agent, public: true, redirect_uris: [https://agent.example/callback] }
