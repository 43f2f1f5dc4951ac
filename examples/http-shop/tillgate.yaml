# A gateway in front of server.mjs. The keys under `shop` are explained in docs/http-shop.md.
business:
  name: Kiln and Kettle
  currency: USD
  links:
    privacy_policy: https://kiln.example/privacy
    terms_of_service: https://kiln.example/terms

shop:
  type: http
  url: http://127.0.0.1:8790
  token: ${SHOP_TOKEN}

payments:
  - { type: sandbox, id: sandbox }
