/** PostgreSQL's text cannot hold NUL. An id that a caller sends with one must find nothing, and not be an outage. */
export function storable<Value>(parameter: Value): Value | string {
  return typeof parameter === "string" ? parameter.replaceAll("\0", "\uFFFD") : parameter;
}
