// The files that a shop's items come with, for the gateway to send to those who have bought them.

export interface ItemFile {
  /** What the buyer reads. */
  name: string;
  /** Where the shop has it. It is stored with the order, and never shown. */
  source: string;
}

export interface OpenFile {
  /** What it is saved as. */
  fileName: string;
  type?: string;
  /** In bytes. */
  size?: number;
  body: AsyncIterable<Uint8Array>;
}

export interface Downloads {
  /** By item id. An item that is unknown or has none is left out. */
  filesOf(itemIds: readonly string[]): Promise<Map<string, ItemFile[]>>;
  /** The merchant reads the message of what it throws. `signal` aborts once the body is no longer needed. */
  open(file: ItemFile, signal: AbortSignal): Promise<OpenFile>;
}
