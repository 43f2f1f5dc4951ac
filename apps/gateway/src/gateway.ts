// Wires the core, the adapters and the pages into one HTTP app.
import { a2aAdapter } from "@tillgate/adapter-a2a";
import { mcpAdapter } from "@tillgate/adapter-mcp";
import { restAdapter } from "@tillgate/adapter-rest";
import { type ServiceOptions, startService } from "@tillgate/operations";
import { type App, createApp } from "./http/app.ts";
import { profileRoutes } from "./http/discovery.ts";
import { healthRoutes } from "./http/health.ts";
import { buyerPages } from "./pages/index.ts";
import { VERSION } from "./version.ts";

export interface GatewayOptions extends Omit<ServiceOptions, "version"> {
  trustedProxies: readonly string[];
}

export interface Gateway {
  app: App;
  close(): Promise<void>;
}

export async function startGateway({ trustedProxies, ...options }: GatewayOptions): Promise<Gateway> {
  const service = await startService({ ...options, version: VERSION });
  const adapters = [
    restAdapter(service),
    mcpAdapter(service),
    await a2aAdapter(service),
    ...profileRoutes(service),
    ...buyerPages(service),
    healthRoutes(options.store),
  ];
  return { app: createApp(service, adapters, trustedProxies), close: service.close };
}
