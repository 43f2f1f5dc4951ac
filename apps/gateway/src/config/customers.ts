// The keys under `customers`, and those that make a platform an OAuth client.
import { type CustomerSettings, isLoopbackHost, type Mailer } from "@tillgate/operations";
import { Id } from "@tillgate/protocol";
import { z } from "zod";
import { Flag } from "./values.ts";

/** A browser would run or open these itself, where any other scheme leads to an app. */
const NO_APP_SCHEMES = ["javascript:", "data:", "blob:", "file:", "about:"];

function flawInRedirectUri(text: string): string | undefined {
  if (!/^[a-z][\w+.-]+:[!-~]+$/i.test(text) || !URL.canParse(text))
    return "must be a URL in ASCII, such as https://platform.example/callback";
  if (/[#*]/.test(text)) return "is matched exactly, and can have neither a fragment nor a wildcard";
  const { protocol, hostname } = new URL(text);
  const isUnsafe = NO_APP_SCHEMES.includes(protocol) || (protocol === "http:" && !isLoopbackHost(hostname));
  return isUnsafe ? "must use https, an app's own scheme, or http on loopback" : undefined;
}

/** Kept as it is written, since it is compared letter by letter. */
const RedirectUri = z.string().superRefine((text, context) => {
  const flaw = flawInRedirectUri(text);
  if (flaw) context.addIssue(flaw);
});

export const OAuthClient = z
  .strictObject({
    client_id: Id.describe("The id that the platform asks for a token with."),
    client_secret: z
      .string()
      .min(16, "must have at least 16 characters")
      .optional()
      .describe("Its secret, of at least 16 characters. To link accounts, a key of its profile does as well."),
    redirect_uris: z
      .array(RedirectUri)
      .min(1, "needs at least one URI")
      .optional()
      .describe("Where customers are sent back to. With them, the platform can link accounts."),
    public: Flag.optional().describe("Set for an app on the customer's own device, which has no secret and no key."),
    name: z.string().min(1).max(80).optional().describe("What customers know it by. By default its profile's host."),
  })
  .superRefine(({ client_secret, redirect_uris, public: isPublic }, context) => {
    const refuse = (message: string): void => context.addIssue({ code: "custom", path: ["client_secret"], message });
    if (client_secret === undefined && !redirect_uris) refuse("is required, unless there are redirect_uris");
    if (client_secret !== undefined && isPublic) refuse("cannot be kept by a public client. Remove one of the two");
  });

const OpenId = z.strictObject({
  issuer: z
    .url({ protocol: /^https?$/, error: "must be a URL such as https://login.shop.example" })
    .describe("The provider's issuer, below which it serves `/.well-known/openid-configuration`."),
  client_id: z.string().min(1).describe("The gateway's id there. Its redirect URI is `/oauth/openid/callback`."),
  client_secret: z.string().min(1).optional().describe("The gateway's secret there, if it has one."),
});

export const Customers = z
  .strictObject({
    required_for_checkout: Flag.default(false).describe("Only a customer who has linked their account can check out."),
    openid: OpenId.optional().describe("Your own OpenID Connect provider, where customers sign in."),
    email_codes: Flag.optional().describe(
      "Lets customers sign in with a code that is sent by email. By default, on unless there is `openid`.",
    ),
  })
  .refine(({ openid, email_codes }) => openid || email_codes !== false, {
    path: ["email_codes"],
    error: "is the only way to sign in, unless there is customers.openid",
  });

interface Settings {
  customers?: z.output<typeof Customers>;
  platforms: readonly { oauth?: z.output<typeof OAuthClient> }[];
  handoff?: object;
  error(path: readonly PropertyKey[], problem: string): Error;
}

export function customersOf({ customers, error }: Settings, isLocal: boolean): CustomerSettings | undefined {
  if (!customers) return undefined;
  const { required_for_checkout, openid, email_codes = !openid } = customers;
  if (!isLocal && /^http:/i.test(openid?.issuer ?? ""))
    throw error(["customers", "openid", "issuer"], "must use https outside local mode");
  return {
    checkoutNeedsAccount: required_for_checkout,
    emailCodes: email_codes,
    openid: openid && { issuer: openid.issuer, clientId: openid.client_id, clientSecret: openid.client_secret },
  };
}

export function customerWarnings({ customers, platforms, handoff }: Settings, mailer: Mailer | undefined): string[] {
  const canLink = platforms.some(({ oauth }) => oauth?.redirect_uris);
  if (!customers) return canLink ? ["platforms has oauth.redirect_uris, which do nothing without customers: {}."] : [];
  const needsCodes = customers.email_codes ?? !customers.openid;
  return [
    !canLink && "customers is set, but no entry of platforms has oauth.redirect_uris: nobody can link an account.",
    !mailer &&
      (needsCodes
        ? "customers is set without email.smtp: no sign-in code can be sent."
        : "customers.openid is set without email.smtp: someone whose email already has an account cannot confirm it."),
    handoff &&
      "customers does not reach your own checkout: with handoff, a linked customer arrives there signed out, and required_for_checkout cannot keep guests from it.",
  ].filter((warning) => typeof warning === "string");
}
