// Eligibility claims: what a buyer says that they are entitled to, such as `com.example.rewards`.

/** UCP's `reverse_domain_name`, which also names a policy's type. */
export const REVERSE_DOMAIN_NAME = /^[a-z](?:[a-z0-9-]*[a-z0-9])?(?:\.[a-z0-9](?:[a-z0-9_-]*[a-z0-9_])?)+$/;

export const isClaim = (text: string): boolean => REVERSE_DOMAIN_NAME.test(text);

/** What is not recognized must cause no error, and must not be sent back in a shape that UCP forbids. */
export const wellFormedClaims = (texts: string[]): string[] => [...new Set(texts.filter(isClaim))];
