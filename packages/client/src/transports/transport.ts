// What a transport does: carry one call, in its release's shape, and bring back the answer's JSON.
import type { JsonObject } from "@tillgate/protocol";
import type { Operation } from "../types.ts";
import type { WireOptions } from "../wire.ts";

export interface Call extends WireOptions {
  operation: Operation;
  id?: string;
  payload?: JsonObject;
}

export interface Transport {
  send(call: Call): Promise<unknown>;
  close?(): Promise<void>;
}

/** Opens a connection once for all who wait, and again after that has failed or `forget` is called. */
export function reconnecting<Connection>(open: () => Promise<Connection>) {
  let opening: Promise<Connection> | undefined;
  const forget = (): void => {
    opening = undefined;
  };
  return {
    forget,
    current: (): Promise<Connection> | undefined => opening,
    get(): Promise<Connection> {
      opening ??= open().catch((error) => {
        forget();
        throw error;
      });
      return opening;
    },
  };
}
