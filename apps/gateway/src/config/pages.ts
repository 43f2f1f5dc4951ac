// The `pages` and `embedded` blocks of tillgate.yaml.
import { DELEGATIONS } from "@tillgate/protocol";
import { z } from "zod";
import { WebUrl } from "./values.ts";

function isLocale(tag: string): boolean {
  try {
    return Intl.NumberFormat.supportedLocalesOf(tag).length > 0;
  } catch {
    return false;
  }
}

const LinkTemplate = z
  .string()
  .refine(
    (text) => /^https?:\/\/[^/{}]+\/\S*$/.test(text) && WebUrl.safeParse(text).success,
    "must be an http or https URL",
  )
  .refine((text) => text.includes("{id}") && text.includes("{secret}"), "must have {id} and {secret} in it");

export const Pages = z.strictObject({
  logo: z.string().optional(),
  color: z
    .string({ error: 'must be a colour in quotes, such as "#2f5d46"' })
    .regex(/^#[\da-f]{6}$/i, 'must be a colour such as "#2f5d46"')
    .default("#24466b"),
  locale: z.string().refine(isLocale, "must be a language tag such as de-CH").optional(),
  storefront: z
    .strictObject({ cart: LinkTemplate.optional(), checkout: LinkTemplate.optional(), order: LinkTemplate.optional() })
    .default({}),
});

/** Exact, because the page compares each message's origin with it, and it goes into a header. */
const HostOrigin = z
  .string()
  .transform((text) => text.replace(/\/$/, "").toLowerCase())
  .refine(
    (text) => text === "*" || (/^https?:\/\/[\w.-]+(:\d+)?$/.test(text) && URL.parse(text)?.origin === text),
    'must be an origin such as https://app.example, or "*"',
  );

export const Embedded = z.strictObject({
  frame_ancestors: z.array(HostOrigin).default([]),
  auth: z.literal("jwt").optional(),
  delegate: z.array(z.enum(DELEGATIONS)).default([...DELEGATIONS]),
});
