export { isLoopbackHost } from "./addresses.ts";
export { ForbiddenUrl, GuardedClient, ResponseTooLarge, readAtMost } from "./guarded-client.ts";
