// Serves Medusa on a free loopback port, and sends the parent process its URL and a secret API key.
const { once } = require("node:events");
const express = require("express");
const load = require("@medusajs/medusa/loaders/index").default;

async function serve() {
  const app = express();
  const { container } = await load({ directory: __dirname, expressApp: app });
  const { token } = await container
    .resolve("api_key")
    .createApiKeys({ title: "Tillgate", type: "secret", created_by: "" });
  const server = app.listen(0, "127.0.0.1");
  await once(server, "listening");
  process.send({ url: `http://127.0.0.1:${server.address().port}`, token });
}

process.on("disconnect", () => process.exit());
serve();
