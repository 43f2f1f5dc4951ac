# The gateway, PostgreSQL, and nginx with TLS. See docs/going-live.md#deploy-with-docker.
name: tillgate

services:
  gateway:
    build: ..
    restart: unless-stopped
    # Calls under way get 10 seconds, and background work 3 more.
    stop_grace_period: 15s
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    environment:
      PUBLIC_URL: ${PUBLIC_URL:?}
      DATABASE_URL: postgres://tillgate:${POSTGRES_PASSWORD:?}@database:5432/tillgate
      TILLGATE_ADMIN_TOKEN: ${TILLGATE_ADMIN_TOKEN:?}
      TILLGATE_KEY_SECRET: ${TILLGATE_KEY_SECRET:?}
      TILLGATE_KEY_SECRET_PREVIOUS: ${TILLGATE_KEY_SECRET_PREVIOUS:-}
      STRIPE_SECRET_KEY: ${STRIPE_SECRET_KEY:?}
      STRIPE_PUBLISHABLE_KEY: ${STRIPE_PUBLISHABLE_KEY:?}
      STRIPE_WEBHOOK_SECRET: ${STRIPE_WEBHOOK_SECRET:?}
      SMTP_URL: ${SMTP_URL:?}
    volumes:
      - ./shop:/etc/tillgate:ro
      - gateway:/var/lib/tillgate
    networks:
      # Fixed, because nginx looks the name up only when it starts.
      front: { ipv4_address: 172.29.87.3 }
      back:
    depends_on:
      database: { condition: service_healthy }

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: tillgate
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes:
      - database:/var/lib/postgresql/data
    networks: [back]
    healthcheck:
      # Over TCP: the server that sets up a new volume listens only on a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=tillgate]
      interval: 5s
      start_period: 60s

  proxy:
    image: nginx:stable
    restart: unless-stopped
    # IPv4 only: Docker would relay IPv6 callers to this network under one address, and so one rate limit.
    ports: ["0.0.0.0:443:443"]
    volumes:
      - ./nginx.conf:/etc/nginx/nginx.conf:ro
      - ./tls:/etc/nginx/tls:ro
    networks:
      # `trusted_proxies` in shop/tillgate.yaml names this address.
      front: { ipv4_address: 172.29.87.2 }
    depends_on:
      gateway: { condition: service_healthy }

networks:
  front:
    ipam:
      config: [{ subnet: 172.29.87.0/24 }]
  back:
    internal: true

volumes:
  gateway:
  database:
