// What a merchant's link is called.
import type { Link } from "@tillgate/protocol";
import { isTextKey } from "./builtin.ts";
import type { Wording } from "./wording.ts";

export function linkTitle({ type, title }: Link, { say }: Wording): string {
  const key = `page.link.${type}`;
  return title ?? (isTextKey(key) ? say(key) : type.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase()));
}
