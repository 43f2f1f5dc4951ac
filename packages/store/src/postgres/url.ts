// Reads a PostgreSQL URL, and keeps its password out of messages and command lines.
import querystring from "node:querystring";

export interface PostgresAddress {
  /** The URL without its password. */
  url: string;
  password: string | undefined;
}

export function splitPassword(text: string): PostgresAddress {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  // An "@" further on means that a password's own punctuation has cut the URL short.
  if (!url || !/^postgres(ql)?:$/.test(url.protocol) || (url.pathname + url.hash).includes("@")) {
    throw new Error("it must look like postgres://USER:PASSWORD@HOST:PORT/DATABASE, with the password URL-encoded");
  }
  const password = url.searchParams.get("password") ?? querystring.unescape(url.password);
  url.password = "";
  // Not through `searchParams`, which would write the other parameters' spaces as "+", and libpq does not read that.
  url.search = url.search
    .slice(1)
    .split("&")
    .filter((parameter) => !parameter.startsWith("password="))
    .join("&");
  return { url: url.href, password: password || undefined };
}

export function withoutPassword(message: string, { password }: PostgresAddress): string {
  return password ? message.replaceAll(password, "***") : message;
}
