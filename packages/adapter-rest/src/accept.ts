// Content negotiation, for a service that has one format.

/** From the most specific, which decides (RFC 9110 section 12.5.1). */
const RANGES_OF_JSON = ["application/json", "application/*", "*/*"];

export function acceptsJson(accept: string | null): boolean {
  if (!accept) return true;
  const ranges = accept
    .toLowerCase()
    .split(",")
    .map((range) => range.split(";").map((part) => part.trim()));
  const deciding = RANGES_OF_JSON.map((type) => ranges.find(([name]) => name === type)).find(Boolean);
  return deciding !== undefined && !deciding.some((parameter) => /^q=0(\.0*)?$/.test(parameter));
}
