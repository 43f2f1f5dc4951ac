// Which platform a call says it comes from.
import { Fault, LIMITS } from "@tillgate/protocol";
import { repeatingField } from "@tillgate/signing";

/** One spelling for each URL, because a platform's identity is its URL. */
export function normalizeProfileUrl(text: string): string {
  if (text.length > LIMITS.urlLength) {
    throw new Fault(
      "invalid_profile_url",
      `The profile URL is longer than the limit of ${LIMITS.urlLength} characters.`,
    );
  }
  const url = URL.parse(text);
  if (!url) throw new Fault("invalid_profile_url", "The profile URL is not an absolute URL.");
  return url.href.replace(/#.*/, "");
}

const SHOWN_LENGTH = 200;

/** Anyone can name any URL, so this leaves out the parts that may hold a secret or an email address. */
export function shownProfileUrl(profileUrl: string): string | undefined {
  const url = URL.parse(profileUrl);
  if (url?.protocol !== "https:" && url?.protocol !== "http:") return undefined;
  return `${url.origin}${/@|%40/.test(url.pathname) ? "/" : url.pathname}`.slice(0, SHOWN_LENGTH);
}

function headerProfileUrl(headers: Headers): string | undefined {
  if (!headers.has("ucp-agent")) return undefined;
  const [profile] = repeatingField(headers, "UCP-Agent", "invalid_profile_url").get("profile") ?? [];
  if (typeof profile === "string") return normalizeProfileUrl(profile);
  throw new Fault("invalid_profile_url", 'The UCP-Agent header must read profile="https://...", with the quotes.');
}

/** Undefined when the call names no profile, in its header or its arguments. */
export function claimedProfileUrl(headers: Headers, fromArguments: string | undefined): string | undefined {
  const inHeader = headerProfileUrl(headers);
  const inArguments = fromArguments === undefined ? undefined : normalizeProfileUrl(fromArguments);
  if (inHeader && inArguments && inHeader !== inArguments) {
    throw new Fault("invalid_profile_url", 'The UCP-Agent header and meta["ucp-agent"] name different profiles.');
  }
  return inHeader ?? inArguments;
}
