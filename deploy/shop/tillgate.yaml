# yaml-language-server: $schema=../../docs/tillgate.schema.json
# The shop that compose.yaml serves. Put your product file beside this one.
business:
  name: My shop
  currency: USD
  links:
    privacy_policy: https://www.shop.example/privacy
    terms_of_service: https://www.shop.example/terms

shop:
  type: builtin
  catalog: products.csv
  shipping:
    - { id: standard, title: Standard shipping, price: "5.00" }

payments:
  - type: stripe
    secret_key: ${STRIPE_SECRET_KEY}
    publishable_key: ${STRIPE_PUBLISHABLE_KEY}
    webhook_secret: ${STRIPE_WEBHOOK_SECRET}

email:
  from: orders@shop.example
  smtp: ${SMTP_URL}

# Where you hear of each order, dispute and flag.
# notices:
#   email: you@shop.example

# The proxy's address in compose.yaml.
trusted_proxies: [172.29.87.2]
