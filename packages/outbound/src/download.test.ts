// Downloads from servers on loopback that behave, and that do not.
import { once } from "node:events";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { DownloadError, download } from "./download.ts";

const OPTIONS = { local: true, maxBytes: 2 ** 20, silenceMs: 60_000, timeoutMs: 60_000 };

async function serving(answer) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request);
    answer(response, request);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { requests, url: new URL(`http://127.0.0.1:${server.address().port}/file`) };
}

const redirecting = (location) => (response) => response.writeHead(307, { location }).end();

function dripping(response) {
  const timer = setInterval(() => response.write("a"), 5);
  response.on("close", () => clearInterval(timer));
}

test("credentials go to their own origin, and not to where it redirects", async () => {
  const store = await serving((response) => response.writeHead(200, { "content-encoding": "gzip" }).end(gzipSync("a")));
  const front = await serving((response, { url }) => redirecting(url === "/file" ? "/next" : store.url.href)(response));
  Object.assign(front.url, { username: "me", password: "p@ss/100%" });
  expect(String((await download(front.url, OPTIONS)).body)).toBe("a");
  const basic = `Basic ${btoa("me:p@ss/100%")}`;
  const sent = [...front.requests, ...store.requests].map(({ headers }) => headers.authorization);
  expect(sent).toEqual([basic, basic, undefined]);
});

test("another host that it redirects to is held to the guard's rules", async () => {
  const store = await serving((response) => response.end("a"));
  const { url } = await serving(redirecting(`http://localhost:${store.url.port}/`));
  await expect(download(url, { ...OPTIONS, local: false })).rejects.toThrow(
    "it redirects to a URL that must use https",
  );
  expect(store.requests).toEqual([]);
  expect(String((await download(url, OPTIONS)).body)).toBe("a");
});

const [EARLIER, LATER] = ["Mon, 02 Mar 2026 10:00:00 GMT", "Mon, 02 Mar 2026 10:00:01 GMT"];

test.each([
  [{ etag: '"1"' }, { "if-none-match": '"1"' }],
  [{ "last-modified": EARLIER, date: LATER }, { "if-modified-since": EARLIER }],
  [{ "last-modified": LATER, date: LATER, etag: '"1"' }, {}],
  [{}, {}],
])("after %j, it asks with %j", async (given, asked) => {
  const { url } = await serving((response, { headers }) =>
    response.writeHead(headers["if-none-match"] || headers["if-modified-since"] ? 304 : 200, given).end("a"),
  );
  const { conditions } = await download(url, OPTIONS);
  expect(conditions).toEqual(asked);
  const { body } = await download(url, { ...OPTIONS, conditions });
  expect(body === undefined).toBe(Object.keys(asked).length > 0);
});

test.each([
  ["the server answered 503 Service Unavailable", (response) => response.writeHead(503).end("a")],
  ["the server answered 206 Partial Content", (response) => response.writeHead(206).end("a")],
  ["the server answered 304 Not Modified", (response) => response.writeHead(304).end()],
  ["the server cannot be reached (UND_ERR_SOCKET)", (response) => response.socket.end()],
  ["the server sent nothing for 0.05 s", () => {}, { silenceMs: 50 }],
  ["the server sent nothing for 0.05 s", (response) => response.write("a"), { silenceMs: 50 }],
  ["the answer had not ended after 0.1 s", dripping, { timeoutMs: 100 }],
  ["the answer broke off before its end", (response) => response.write("a", () => response.socket.end())],
  [
    "the answer broke off before its end",
    (response) => response.writeHead(200, { "content-length": 9 }).write("a", () => response.socket.end()),
  ],
  [
    "it is larger than 1 MB",
    (response) => response.writeHead(200, { "content-encoding": "gzip" }).end(gzipSync(Buffer.alloc(2 ** 21))),
  ],
  ["it redirects more than 5 times", redirecting("/again")],
])("it fails when %s (%#)", async (problem, answer, limits = {}) => {
  const { url } = await serving(answer);
  await expect(download(url, { ...OPTIONS, ...limits })).rejects.toEqual(new DownloadError(problem));
});
