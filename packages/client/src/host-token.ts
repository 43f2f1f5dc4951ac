// The JWT by which a platform proves that it is the host of an embedded checkout or cart.
import { signJwt } from "@tillgate/signing";
import type { WireContext } from "./wire.ts";

/** A business accepts 15 minutes at most. The rest is room for a clock that runs ahead of its own. */
const LIFETIME_SECONDS = 10 * 60;

export async function signHostToken(
  { key, profileUrl }: WireContext,
  { id, continue_url = "" }: { id: string; continue_url?: string },
): Promise<string> {
  if (!key || !profileUrl) throw new TypeError("A host token needs a connection with a profile and a key.");
  if (!URL.canParse(continue_url)) throw new TypeError(`${id} has no continue_url to embed.`);
  const iat = Math.floor(Date.now() / 1000);
  const aud = new URL(continue_url).origin;
  return signJwt({ iss: profileUrl, aud, sub: id, iat, exp: iat + LIFETIME_SECONDS }, key);
}
