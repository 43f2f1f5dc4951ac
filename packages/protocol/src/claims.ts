// Eligibility claims: what a buyer says that they are entitled to, such as `com.example.rewards`.

const FIRST_SEGMENT = /^[a-z][a-z0-9-]*$/;
const LATER_SEGMENT = /^[a-z0-9][a-z0-9_-]*$/;

/** UCP's `reverse_domain_name`. */
export function isClaim(text: string): boolean {
  const segments = text.split(".");
  const fits = (segment: string, index: number): boolean =>
    (index === 0 ? FIRST_SEGMENT : LATER_SEGMENT).test(segment) && !segment.endsWith("-");
  return segments.length > 1 && segments.every(fits);
}

/** What is not recognized must cause no error, and must not be sent back in a shape that UCP forbids. */
export const wellFormedClaims = (texts: string[]): string[] => [...new Set(texts.filter(isClaim))];
