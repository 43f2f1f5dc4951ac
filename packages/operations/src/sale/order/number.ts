// An order's number, as people type it.

/** Orders are grouped by this, so that "1001" finds "#1001". */
export function numberOf(label: string): string {
  return label.replace(/^#/, "");
}
