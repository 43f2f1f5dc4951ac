// Sends prepared bytes over raw sockets, so that the load costs the two cores as little as it can.
import { once } from "node:events";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

export async function openConnection(port, localAddress = undefined) {
  const socket = connect({ port, host: "127.0.0.1", localAddress, noDelay: true });
  await once(socket, "connect");
  let [received, waiting] = [Buffer.alloc(0), undefined];
  socket.on("error", (error) => waiting?.reject(error));
  socket.on("close", () => waiting?.reject(new Error("The server closed the connection.")));
  socket.on("data", (chunk) => {
    received = received.length === 0 ? chunk : Buffer.concat([received, chunk]);
    const start = received.indexOf("\r\n\r\n") + 4;
    if (start < 4) return;
    const head = received.toString("latin1", 0, start);
    if (received.length < start + Number(/content-length: (\d+)/i.exec(head)?.[1] ?? 0)) return;
    waiting?.resolve({ status: Number(head.slice(9, 12)), head, body: received.subarray(start) });
    [received, waiting] = [Buffer.alloc(0), undefined];
  });
  const send = (bytes) =>
    new Promise((resolve, reject) => {
      waiting = { resolve, reject };
      socket.write(bytes);
    });
  return { send, close: () => socket.destroy() };
}

export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

/**
 * `requests` is a list or a function of the index. With a `rate`, each is due at its own time and its latency counts
 * from then, so a stall is charged to every request that it held up. `check` throws on a wrong answer. The connections
 * begin one after another, within `rampMs`.
 */
export async function load(
  port,
  requests,
  check,
  { connections = 16, rate = undefined, count = requests.length, rampMs = 0 } = {},
) {
  const open = [];
  while (open.length < connections) open.push(await openConnection(port));
  const latencies = new Float64Array(count);
  const started = performance.now();
  let next = 0;
  async function work({ send }, connection) {
    if (rampMs) await sleep((rampMs * connection) / connections);
    while (next < count) {
      const index = next++;
      const due = rate ? started + (index * 1000) / rate : Number.POSITIVE_INFINITY;
      const early = due - performance.now();
      if (rate && early > 0) await sleep(early);
      const bytes = Array.isArray(requests) ? requests[index] : requests(index);
      const from = Math.min(due, performance.now());
      const answer = await send(bytes);
      latencies[index] = performance.now() - from;
      check(answer, index, latencies[index]);
    }
  }
  try {
    await Promise.all(open.map(work));
  } finally {
    for (const { close } of open) close();
  }
  const seconds = (performance.now() - started) / 1000;
  return { seconds, rate: count / seconds, p50: quantile(latencies, 0.5), p99: quantile(latencies, 0.99) };
}
