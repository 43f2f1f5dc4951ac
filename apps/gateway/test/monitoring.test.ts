// What an operator sees of calls: counts, recent calls, metrics, traces and the log.
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, it, onTestFinished } from "vitest";
import { stringify } from "yaml";
import { connect } from "./support/clients.ts";
import { tillgateServe } from "./support/command.ts";
import { BUYER, fullRequest, payment, setUp } from "./support/purchase.ts";
import { ADMIN_TOKEN, OPEN_ACCESS, PRODUCTS, SETTINGS, scratchFolder } from "./support/shop.ts";

const TRACE = "0af7651916cd43dd8448eb211c80319c";
const PARENT = "b7ad6b7169203331";
const headers = { traceparent: `00-${TRACE}-${PARENT}-01`, "request-id": "the-call" };

it("counts a replay once, and keeps counts and platforms over a restart", async () => {
  const { shop, agent, client, create, complete } = await setUp();
  const request = { body: fullRequest(), key: "the-same-key" };
  await client.ask("create_checkout", request);
  await complete(await client.ask("create_checkout", request), "fail_token");
  await shop.restart();
  await create();

  const { activity, failures } = (await shop.admin("/overview")).json;
  expect(activity).toMatchObject([{ platform: agent.url, transport: "rest", carts: 0, checkouts: 2 }]);
  expect(failures).toMatchObject([{ code: "payment_failed", stage: "complete", count: 1 }]);
  expect((await shop.admin("/platforms")).json.platforms).toMatchObject([{ proof: "signed", calls: 4 }]);
});

it("shows a call in one log line, the recent calls and the metrics, without its buyer", async () => {
  const { shop, client, complete } = await setUp();
  const checkout = await client.ask("create_checkout", { body: fullRequest(), headers });
  await complete(checkout, "fail_token");

  const lines = shop.logLines.map((line) => JSON.parse(line)).filter(({ request_id }) => request_id === "the-call");
  expect(lines).toMatchObject([{ msg: "call", trace_id: TRACE, outcome: "success" }]);
  const { calls } = (await shop.admin("/calls")).json;
  expect(calls).toMatchObject([{ problems: [{ code: "payment_failed" }] }, { resource_id: checkout.id }]);
  expect(JSON.stringify(calls)).not.toContain(BUYER.email);

  const scrape = await fetch(`${shop.url}/admin/metrics`, { headers: { authorization: `Bearer ${ADMIN_TOKEN}` } });
  expect((await scrape.text()).split("\n")).toEqual(
    expect.arrayContaining([
      'tillgate_calls_total{operation="create_checkout",transport="rest",outcome="success"} 1',
      'tillgate_processor_duration_seconds_count{method="authorize",outcome="declined"} 1',
      'tillgate_shop_duration_seconds_count{method="reserve",outcome="success"} 1',
      'tillgate_outbox_depth{state="pending"} 0',
    ]),
  );
});

it("sends a caller's trace to a collector by the time the command has stopped", async () => {
  const bodies = [];
  const collector = createServer(async (request, response) => {
    if (request.url === "/v1/traces") bodies.push(await text(request));
    response.end("{}");
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void collector.close());
  await once(collector, "listening");
  const folder = scratchFolder({
    "tillgate.yaml": stringify({ ...SETTINGS, ...OPEN_ACCESS }),
    "products.csv": PRODUCTS,
  });
  const shop = await tillgateServe(["--config", join(folder, "tillgate.yaml")], {
    OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${collector.address().port}`,
    OTEL_EXPORTER_OTLP_PROTOCOL: "http/json",
  });
  const client = await connect(shop, "rest");
  const { id } = await client.ask("create_checkout", { body: fullRequest() });
  await client.ask("complete_checkout", { id, body: payment(), headers });
  await shop.stop();

  const spans = bodies.flatMap((body) => JSON.parse(body).resourceSpans[0].scopeSpans[0].spans);
  const call = spans.find(({ name }) => name === "complete_checkout");
  expect(call).toMatchObject({ traceId: TRACE, parentSpanId: PARENT });
  const children = spans.filter(({ parentSpanId }) => parentSpanId === call.spanId).map(({ name }) => name);
  expect(children).toEqual(expect.arrayContaining(["shop.placeOrder", "processor.capture"]));
  expect(bodies.join()).not.toMatch(/buyer@example|Harbor|success_token/);
});
