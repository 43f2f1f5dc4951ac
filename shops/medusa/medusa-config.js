// The least that Medusa needs: PostgreSQL, and neither Redis nor the admin UI.
const { randomUUID } = require("node:crypto");
const { defineConfig } = require("@medusajs/framework/utils");

module.exports = defineConfig({
  admin: { disable: true },
  projectConfig: {
    databaseUrl: process.env.DATABASE_URL,
    databaseDriverOptions: { connection: { ssl: false } },
    http: { jwtSecret: randomUUID(), cookieSecret: randomUUID(), storeCors: "", adminCors: "", authCors: "" },
  },
});
