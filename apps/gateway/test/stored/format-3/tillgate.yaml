business:
  name: Stored Shop
  currency: USD
  links:
    privacy_policy: https://shop.example/privacy
    terms_of_service: https://shop.example/terms
shop:
  type: builtin
  catalog: products.csv
  shipping:
    - { id: ground, title: Ground, price: "4.00", countries: [US] }
  tax:
    - { country: US, region: CA, percent: "10" }
  discounts:
    - { code: ONCE, title: Once, percent: "10", usage_limit: 1 }
payments:
  - { type: sandbox, id: sandbox }
platforms:
  - profile: https://platform.example/profile
    profile_file: platform.json
    api_key: the-stored-platforms-api-key
    webhook:
      url: ${WEBHOOK_URL}
