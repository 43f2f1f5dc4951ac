// The keys under `notices`: where the merchant hears of orders, disputes and flags.
import { z } from "zod";
import { WebUrl } from "./values.ts";

const NO_SECRET = "must be whsec_ and 24 to 64 bytes in base64. Make one with: echo whsec_$(openssl rand -base64 32)";

/** The prefix is optional, as it is for the libraries that verify. */
const SigningSecret = z.string().transform((secret, context): Uint8Array => {
  const encoded = secret.replace(/^whsec_/, "");
  const key = Buffer.from(encoded, "base64");
  if (key.toString("base64") !== encoded || key.length < 24 || key.length > 64) context.addIssue(NO_SECRET);
  return key;
});

const OwnUrl = WebUrl.refine((text) => {
  const url = URL.parse(text);
  return !url?.username && !url?.password;
}, "must not hold a user name or a password");

export const Notices = z.strictObject({
  email: z.email("must be an email address").optional().describe("Your address. It needs `email.smtp`."),
  webhook: z
    .strictObject({
      url: OwnUrl.describe("Where each notice is posted. It may be on your own network."),
      secret: SigningSecret.describe("Signs each one: `whsec_` and 24 to 64 random bytes in base64."),
    })
    .optional()
    .describe("[A webhook of your own](notices.md#your-webhook)."),
  console_url: OwnUrl.refine((text) => !text.includes("#"), "must not have a # in it")
    .optional()
    .describe("The console's address as you reach it, for the links. By default `/console` at the public URL."),
});
