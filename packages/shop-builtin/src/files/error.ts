// The error for a product file that cannot be read without guessing.

export interface FilePlace {
  file: string;
  /** Counted from 1, as an editor does. */
  line?: number;
  /** The header as the file spells it. */
  column?: string;
}

/** Its message is written for the merchant: the place, what is wrong there, and the fix. */
export class ProductFileError extends Error {
  override readonly name = "ProductFileError";
  readonly place: FilePlace;

  constructor(place: FilePlace, problem: string, options?: ErrorOptions) {
    const line = place.line === undefined ? "" : `, line ${place.line}`;
    const column = place.column === undefined ? "" : `, column "${place.column}"`;
    super(`${place.file}${line}${column}: ${problem}`, options);
    this.place = place;
  }
}

const QUOTED_LENGTH = 60;

/** A value from the file, made short and single-line for a message. */
export function quoted(value: string): string {
  return JSON.stringify(value.length > QUOTED_LENGTH ? `${value.slice(0, QUOTED_LENGTH)}…` : value);
}
