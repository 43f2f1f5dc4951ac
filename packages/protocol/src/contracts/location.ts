// The operations of the two location capabilities.
import { LOCATION_LOOKUP, LOCATION_SEARCH } from "../capabilities.ts";
import {
  LocationLookupAnswer,
  LocationLookupRequest,
  LocationSearchAnswer,
  LocationSearchRequest,
} from "../schemas/location.ts";
import { defineContract } from "./contract.ts";

// Signed, because a buyer is sent to the address in the answer.
const location = {
  resource: "location",
  access: "catalog",
  effect: "read",
  signed: true,
  seldomUsed: ["distance", "serves", "filters", "context", "pagination"],
} as const;

export const searchLocations = defineContract({
  ...location,
  name: "search_locations",
  title: "Find the shop's locations",
  description:
    "Finds stores and pickup points, with addresses and hours. {} lists all. For pickup, send an id as selected_destination_id.",
  capability: LOCATION_SEARCH,
  route: { method: "POST", path: "/locations/search" },
  input: LocationSearchRequest,
  output: LocationSearchAnswer,
});

export const lookupLocations = defineContract({
  ...location,
  name: "lookup_locations",
  title: "Look up locations by id",
  description: "Returns the locations with these ids that meet the other criteria.",
  capability: LOCATION_LOOKUP,
  route: { method: "POST", path: "/locations/lookup" },
  input: LocationLookupRequest,
  output: LocationLookupAnswer,
});
