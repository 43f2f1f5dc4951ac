// A relay on loopback in front of the test's PostgreSQL server, which can fail as a network does.
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

export async function relayTo(databaseUrl) {
  const target = new URL(databaseUrl);
  const sockets = new Set();
  const relay = {
    /** "open", "refusing", "silent", or "losing commits": the server commits an insert, and its answer is lost. */
    state: "open",
    cut() {
      for (const socket of sockets) socket.destroy();
    },
  };
  const server = createServer((client) => {
    if (relay.state === "refusing") return client.destroy();
    const upstream = connect(Number(target.port || 5432), target.hostname);
    for (const [from, to] of [
      [client, upstream],
      [upstream, client],
    ]) {
      sockets.add(from);
      from.on("error", () => {}).on("close", () => to.destroy());
      from.on("data", (data) => {
        if (relay.state === "losing commits" && data.includes("INSERT 0 1\0")) from.destroy();
        else if (relay.state !== "silent") to.write(data);
      });
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    relay.cut();
  });
  const { href } = Object.assign(new URL(target), { host: `127.0.0.1:${server.address().port}` });
  return Object.assign(relay, { url: href });
}
