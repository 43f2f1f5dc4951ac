export { isLoopbackHost } from "./addresses.ts";
export { type Conditions, type Download, DownloadError, download, openDownload } from "./download.ts";
export { ForbiddenUrl, GuardedClient, ResponseTooLarge, readAtMost } from "./guarded-client.ts";
