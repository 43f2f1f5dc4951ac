# The tillgate command as an image. See docs/going-live.md#deploy-with-docker.

# The full image has the compiler that better-sqlite3 needs where it finds no prebuilt addon.
FROM node:24-bookworm AS build
WORKDIR /src
COPY . .
RUN mkdir /packed && npm pack --pack-destination /packed
RUN npm install --prefix /opt/tillgate --omit=dev --no-audit --no-fund /packed/tillgate-*.tgz

FROM node:24-bookworm-slim
COPY --from=build /opt/tillgate /opt/tillgate
# Node.js 24 would give young objects some 70 MB more, and be no faster for it.
ENV NODE_OPTIONS=--max-semi-space-size=16
ENV NODE_ENV=production PATH=/opt/tillgate/node_modules/.bin:$PATH
RUN install -d -o node -g node -m 700 /var/lib/tillgate
# The image's `node` user, by number, so that an orchestrator can tell that it is not root.
USER 1000:1000
WORKDIR /etc/tillgate
VOLUME /var/lib/tillgate
EXPOSE 8787
HEALTHCHECK --interval=15s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:8787/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
# `exec` replaces the shell, so that the gateway is PID 1 and gets SIGTERM.
CMD ["sh", "-c", "exec tillgate serve --data /var/lib/tillgate --host 0.0.0.0 --public-url \"${PUBLIC_URL:?must be the https address of your proxy}\""]
