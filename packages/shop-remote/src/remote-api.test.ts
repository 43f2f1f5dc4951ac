import { once } from "node:events";
import { createServer } from "node:http";
import { expect, it, onTestFinished } from "vitest";
import { remoteApi } from "./remote-api.ts";

/** Answers each request with the next of `answers`: a status and its headers, "drop" or "hang". */
async function backEnd(answers, timeoutMs = 20_000) {
  const seen = [];
  const server = createServer((request, response) => {
    const answer = answers[seen.push(request.url) - 1];
    if (answer === "drop") response.destroy();
    else if (answer !== "hang") response.writeHead(...[answer].flat()).end('{"a":1}');
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { seen, call: remoteApi(`http://127.0.0.1:${server.address().port}`, { timeoutMs }) };
}

it.each([
  ["a read", { method: "GET" }, ["drop", 502, 200], 3],
  ["a repeatable write", { method: "POST", repeatable: true }, [429, 200], 2],
  ["a verdict", { method: "GET" }, [404], 1],
])("gets the answer to %s", async (_, request, answers, tries) => {
  const { seen, call } = await backEnd(answers);
  expect([await call({ ...request, path: "/" }), seen.length]).toMatchObject([
    { status: answers.at(-1), json: { a: 1 } },
    tries,
  ]);
});

it.each([
  ["after three tries", "GET", [500, 500, 500, 200], 3, 5],
  ["at once on a write that may have happened", "POST", ["drop", 200], 1, 5],
  ["at once when told to wait", "GET", [[503, { "retry-after": "30" }], 200], 1, 30],
  ["rather than follow a redirect", "POST", [[307, { location: "/elsewhere" }], 200], 1, 5],
])("gives up %s", async (_, method, answers, tries, retryAfter) => {
  const { seen, call } = await backEnd(answers);
  await expect(call({ method, path: "/" })).rejects.toMatchObject({ code: "unavailable", retryAfter });
  expect(seen).toHaveLength(tries);
});

it("gives up on a back end that hangs, and keeps the query out of the log", async () => {
  const { call } = await backEnd(["hang", "hang", "hang"], 50);
  await expect(call({ method: "GET", path: "/a?email=b" })).rejects.toMatchObject({
    cause: { message: "GET /a got no answer." },
  });
});
