// Serves the shop on loopback.
import { serve } from "@hono/node-server";
import { openSqliteStore } from "tillgate";
import { createApp } from "./app.ts";

const origin = "http://127.0.0.1:8787";
const { app } = await createApp(origin, await openSqliteStore(":memory:"));
serve({ fetch: app.fetch, hostname: "127.0.0.1", port: 8787 }, () => console.log(`${origin}/.well-known/ucp`));
