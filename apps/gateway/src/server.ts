// Runs a configured gateway on a port.
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import type { ShopAssistant } from "@tillgate/assistant";
import type { Logger } from "@tillgate/operations";
import { knownAdminToken, makeAdminToken, urlFile } from "./admin/token.ts";
import { checkPublicSettings, type Exposure, exposureOf } from "./config/exposure.ts";
import { loadExtensions } from "./config/extensions.ts";
import type { Config } from "./config/load.ts";
import type { Environment } from "./config/yaml-file.ts";
import { type Gateway, prepareGateway, startGateway } from "./gateway.ts";
import type { Shedder } from "./http/shedding.ts";
import { openParts, type Parts } from "./parts.ts";
import { SetupError } from "./setup-error.ts";
import { startTracing } from "./tracing.ts";
import { ThreadVerifier } from "./verifier/thread-verifier.ts";

/** How long calls under way may take to finish once the gateway is told to stop. */
const GRACE_MS = 10_000;

export interface ServerOptions {
  config: Config;
  dataDirectory: string;
  host: string;
  /** 0 picks a free one. */
  port: number;
  publicUrl?: string;
  environment: Environment;
  log: Logger;
  now?: () => number;
}

export interface RunningServer extends Exposure {
  port: number;
  parts: Parts;
  assistant: ShopAssistant;
  warnings: string[];
  close(): Promise<void>;
}

async function listen(host: string, port: number): Promise<Server> {
  const server = createServer({ requestTimeout: 30_000, headersTimeout: 15_000 }).listen(port, host);
  await once(server, "listening").catch(({ code }) => {
    throw new SetupError(`Cannot listen on ${host} port ${port} (${code}). Choose another with --host or --port.`);
  });
  return server;
}

/** How this machine reaches the server, also when it listens on every address. */
function loopbackUrl(server: Server): string {
  const { address, family, port } = server.address() as AddressInfo;
  const host = { "0.0.0.0": "127.0.0.1", "::": "::1" }[address] ?? address;
  return `http://${family === "IPv6" ? `[${host}]` : host}:${port}`;
}

async function stopListening(server: Server): Promise<void> {
  const closed = once(server.close(), "close");
  // A kept-alive connection becomes idle only once its call has been answered.
  const sweep = setInterval(() => server.closeIdleConnections(), 20);
  const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
  await closed;
  clearInterval(sweep);
  clearTimeout(deadline);
}

export async function startServer({
  config,
  host,
  log,
  now = Date.now,
  ...options
}: ServerOptions): Promise<RunningServer> {
  // Everything that can be wrong in the settings is found before the data folder is touched.
  const warnings = exposureOf(host, options.port, options.publicUrl).local ? [] : checkPublicSettings(config);
  const adminToken = knownAdminToken(options.environment, options.dataDirectory);
  const extensions = await loadExtensions(config);
  const stopTracing = await startTracing(options.environment, log);
  const prepared = await prepareGateway(config, log);

  const server = await listen(host, options.port);
  const { port } = server.address() as AddressInfo;
  const exposure = exposureOf(host, port, options.publicUrl);

  const verifier = new ThreadVerifier();
  const opening = openParts(config, prepared.texts, options.dataDirectory, options.environment, exposure, now, log);
  const starting: Promise<Gateway> = opening.then(({ store, shop, processors, mailer }) =>
    startGateway(prepared, {
      ...exposure,
      store,
      shop,
      shopPollMs: "poll" in config.shop ? config.shop.poll : undefined,
      processors,
      mailer,
      adminToken: adminToken ?? makeAdminToken(options.dataDirectory),
      keySecret: options.environment.TILLGATE_KEY_SECRET || undefined,
      previousKeySecret: options.environment.TILLGATE_KEY_SECRET_PREVIOUS || undefined,
      verifier,
      extensions,
      now,
      log,
    }),
  );
  // A request that arrives early waits for the start.
  const listener = getRequestListener(async (request, env) => (await starting).app.fetch(request, env));
  let shed: Shedder | undefined;
  server.on("request", (request, response) => shed?.(request, response) || listener(request, response));

  async function close(): Promise<void> {
    const stopped = stopListening(server);
    const [gateway, parts] = await Promise.allSettled([starting, opening]);
    await (gateway.status === "fulfilled" ? gateway.value.close(stopped) : stopped);
    await verifier.close();
    await prepared.assistant.close();
    if (parts.status === "fulfilled") await parts.value.close();
    await stopTracing?.();
  }

  try {
    const gateway = await starting;
    const parts = await opening;
    shed = gateway.shed;
    warnings.push(...gateway.warnings, ...parts.warnings);
    writeFileSync(urlFile(options.dataDirectory), `${loopbackUrl(server)}\n`);
    return { ...exposure, port, warnings, parts, assistant: gateway.assistant, close };
  } catch (error) {
    await close();
    throw error;
  }
}
