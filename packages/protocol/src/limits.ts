// Every stated limit on what a caller sends. A refusal names the limit it met.
export const LIMITS = {
  requestBytes: 1024 * 1024,
  nesting: 32,
  lines: 250,
  lookupIds: 100,
  profileBytes: 256 * 1024,
  idLength: 255,
  textLength: 2000,
  urlLength: 2048,
  /** Any other list or map: destinations, instruments, signatures, attribution. */
  entries: 50,
} as const;
