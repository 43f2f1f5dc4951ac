// How a profile names the transports of UCP's services.
import { type COMMON, SHOPPING } from "./capabilities.ts";
import type { Release } from "./releases/index.ts";
import type { ServiceEntry } from "./schemas/profile.ts";

export function serviceEntry(
  { version, serviceSchemas }: Release,
  transport: string,
  endpoint?: string,
  service: typeof SHOPPING | typeof COMMON = SHOPPING,
): ServiceEntry {
  const site = `https://ucp.dev/${version}`;
  const file = (serviceSchemas as Record<string, string | undefined>)[transport];
  return {
    version,
    spec: `${site}/specification/overview`,
    transport,
    ...(endpoint && { endpoint }),
    ...(file && { schema: `${site}/services/${service.replace("dev.ucp.", "")}/${file}` }),
  };
}

export function a2aExtensionUri(version: string): string {
  return `https://ucp.dev/${version}/specification/reference`;
}
