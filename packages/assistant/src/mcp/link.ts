// Keeps one connection to a server, and replaces it when it has ended.
import type { Connection, ConnectionEvents } from "./connection.ts";
import type { McpSettings } from "./settings.ts";

export class Link {
  readonly #connect: () => Connection;
  /** The current one, and those whose last requests are still under way. */
  readonly #open = new Set<Connection>();
  #current: Connection | undefined;
  #isClosed = false;

  constructor(Session: typeof Connection, settings: McpSettings, events: ConnectionEvents) {
    this.#connect = () => {
      const connection: Connection = new Session(settings, {
        ...events,
        onLost: () => connection === this.#current && events.onLost(),
      });
      this.#open.add(connection);
      return connection;
    };
  }

  /** Repeats the request once, in a new session, if the server has forgotten this one. */
  async use<Result>(request: (connection: Connection) => Promise<Result>, mayRepeat = true): Promise<Result> {
    if (this.#isClosed) throw new Error("The server is detached.");
    this.#current ??= this.#connect();
    const connection = this.#current;
    try {
      return await request(connection);
    } catch (error) {
      if (!mayRepeat || !connection.hasExpired(error)) throw error;
      if (connection === this.#current) this.reset();
      return this.use(request, false);
    }
  }

  /** The next request connects anew. */
  reset(): void {
    const connection = this.#current;
    this.#current = undefined;
    void connection?.drain().then(() => this.#open.delete(connection));
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#open].map((connection) => connection.close()));
  }
}
