// The wire types of a business's locations, which exist from 2026-08-25.
import { z } from "zod";
import { LIMITS } from "../limits.ts";
import { PAGE_SIZE } from "./catalog.ts";
import { ContextRequest, Id, PostalAddress, Signals, Text } from "./common.ts";
import { Message } from "./messages.ts";

export const WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"] as const;
export type Weekday = (typeof WEEKDAYS)[number];

/** UCP's well-known amenities, by the last part of their names. */
export const AMENITIES = {
  wi_fi: "dev.ucp.amenity.wi_fi",
  parking: "dev.ucp.amenity.parking",
  in_store_pickup: "dev.ucp.amenity.shopping.in_store_pickup",
  curbside_pickup: "dev.ucp.amenity.shopping.curbside_pickup",
} as const;
export type AmenityName = keyof typeof AMENITIES;

export const Geo = z.object({ latitude: z.number().min(-90).max(90), longitude: z.number().min(-180).max(180) });
export type Geo = z.infer<typeof Geo>;

const Locality = ContextRequest.pick({ address_country: true, address_region: true, postal_code: true });
export type Locality = z.infer<typeof Locality>;

/** RFC 3339 allows a small "t" and "z". */
const Instant = z
  .string()
  .toUpperCase()
  .check(z.iso.datetime({ offset: true, error: "must be a time with Z or an offset, such as 2026-05-18T17:00:00Z" }));

// `serves` and `filters` keep their unknown members: UCP wants those refused, where elsewhere they are ignored.
const Criteria = z.object({
  distance: z
    .object({ center: Geo, max: z.number().min(0) })
    .optional()
    .describe("In meters."),
  serves: z
    .looseObject({ point: Geo.optional(), address: Locality.optional() })
    .optional()
    .describe("Where it must deliver or serve. Give one."),
  filters: z
    .looseObject({
      hours: z.looseObject({ open_at: Instant }).optional(),
      amenities: z.array(Id).max(LIMITS.entries).optional(),
      items: z.array(Id).min(1).max(LIMITS.entries).optional(),
    })
    .optional()
    .describe(`An RFC 3339 time, amenities such as ${AMENITIES.parking}, and variants in stock there.`),
  context: ContextRequest.describe("Hints about the buyer's place and language.").optional(),
  signals: Signals.optional(),
});
export type LocationCriteria = z.infer<typeof Criteria>;

export const LocationSearchRequest = z.object({
  query: Text.optional().describe("Words of a name or an address."),
  ...Criteria.shape,
  pagination: z
    .object({
      cursor: Text.optional().describe("From the previous page of the same search."),
      limit: z.int().min(1).optional().describe(`${PAGE_SIZE.default} by default, and at most ${PAGE_SIZE.max}.`),
    })
    .optional(),
});
export type LocationSearchRequest = z.infer<typeof LocationSearchRequest>;

export const LocationLookupRequest = z.object({ ids: z.array(Text).min(1), ...Criteria.shape });
export type LocationLookupRequest = z.infer<typeof LocationLookupRequest>;

const DailyHour = z.object({ day: z.enum(WEEKDAYS), opens: z.string(), closes: z.string() });
export type DailyHour = z.infer<typeof DailyHour>;

const ExceptionHour = z.object({
  title: z.string().optional(),
  valid_from: z.string(),
  valid_through: z.string(),
  opens: z.string().optional().describe("Absent if it is closed."),
  closes: z.string().optional(),
});
export type ExceptionHour = z.infer<typeof ExceptionHour>;

const Location = z.object({
  id: z.string(),
  name: z.string(),
  address: PostalAddress.optional(),
  geo: Geo.optional(),
  amenities: z.record(z.string(), z.object({ description: z.string() })).optional(),
  timezone: z.string().optional(),
  hours: z.array(DailyHour).optional().describe("In its timezone. Absent if unknown."),
  exception_hours: z.array(ExceptionHour).optional().describe("They replace hours on their dates."),
});
export type Location = z.infer<typeof Location>;

export const LocationSearchAnswer = z.object({
  locations: z.array(Location),
  pagination: z
    .object({ has_next_page: z.boolean(), cursor: z.string().optional(), total_count: z.int().optional() })
    .optional(),
  messages: z.array(Message).optional(),
});
export type LocationSearchAnswer = z.infer<typeof LocationSearchAnswer>;

export const LocationLookupAnswer = z.object({
  locations: z.array(Location.extend({ inputs: z.array(z.object({ id: z.string() })) })),
  messages: z.array(Message).optional(),
});
export type LocationLookupAnswer = z.infer<typeof LocationLookupAnswer>;
