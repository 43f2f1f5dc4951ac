// Wires the core, the adapters and the pages into one HTTP app.
import { a2aAdapter } from "@tillgate/adapter-a2a";
import { mcpAdapter } from "@tillgate/adapter-mcp";
import { restAdapter } from "@tillgate/adapter-rest";
import { type Service, type ServiceOptions, startService } from "@tillgate/operations";
import { adminRoutes } from "./admin/routes.ts";
import { type App, createApp } from "./http/app.ts";
import { profileRoutes } from "./http/discovery.ts";
import { healthRoutes } from "./http/health.ts";
import { tokenEndpoint } from "./http/oauth.ts";
import { paymentWebhooks } from "./http/payment-webhooks.ts";
import { buyerPages } from "./pages/index.ts";
import type { PageSettings } from "./pages/settings.ts";
import { permalinks } from "./permalink/index.ts";
import { VERSION } from "./version.ts";

export interface GatewayOptions extends Omit<ServiceOptions, "version"> {
  trustedProxies: readonly string[];
  adminToken: string;
  pages: PageSettings;
}

export interface Gateway {
  app: App;
  close: Service["close"];
}

export async function startGateway({
  trustedProxies,
  adminToken,
  pages,
  ...options
}: GatewayOptions): Promise<Gateway> {
  const service = await startService({ ...options, version: VERSION });
  const adapters = [
    restAdapter(service),
    mcpAdapter(service),
    await a2aAdapter(service),
    ...profileRoutes(service),
    ...buyerPages(service, pages),
    ...(options.permalinks ? [permalinks(service, pages)] : []),
    adminRoutes(service.merchant, adminToken),
    tokenEndpoint(service),
    paymentWebhooks(service),
    healthRoutes(options.store),
  ];
  return { app: createApp(service, adapters, trustedProxies), close: service.close };
}
