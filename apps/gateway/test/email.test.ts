import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { addressLines } from "@tillgate/protocol";
import PostalMime from "postal-mime";
import { expect, it } from "vitest";
import { folderMailer } from "../src/mailer.ts";
import { eventually } from "./support/eventually.ts";
import { ADDRESS, BUYER, fullRequest, line, setUp, shipTo } from "./support/purchase.ts";
import { scratchFolder } from "./support/shop.ts";
import { startSmtp } from "./support/smtp.ts";

it("confirms an order over SMTP, and tries again with the same message id", async () => {
  const smtp = await startSmtp({ greylists: true });
  const { shop, create, complete } = await setUp("rest", {
    settings: { email: { from: "orders@shop.example", smtp: smtp.url } },
  });
  const fulfillment = shipTo({ ...ADDRESS, first_name: "Zoë\r\n.\r\nBcc: other@example.com" });
  const { order } = await complete(await create({ ...fullRequest(), fulfillment }));
  await eventually(async () =>
    expect((await shop.admin(`/orders/${order.id}`)).json.deliveries).toMatchObject([
      { type: "email", state: "delivered" },
    ]),
  );

  const [refused, accepted] = smtp.received;
  expect(accepted).toMatchObject({
    recipients: [BUYER.email],
    from: { name: "Test Shop", address: "orders@shop.example" },
    subject: "Your order #1001 from Test Shop",
    messageId: refused.messageId,
  });
  for (const text of ["1 × Desk lamp: $35.00", "Total: $42.50", "Zoë", "12 Harbor Road", order.permalink_url])
    expect(accepted.text).toContain(text);
  expect([smtp.received.length, accepted.bcc, shop.logLines.join().includes("p@ss")]).toEqual([2, undefined, false]);
});

it("mails a download's link, which survives the encoding of a Japanese message", async () => {
  const smtp = await startSmtp();
  const { create, complete } = await setUp("rest", {
    settings: { email: { from: "orders@shop.example", smtp: smtp.url } },
    files: {
      "products.csv": "id,title,price,requires_shipping,download_file\nmap,東京の地図,9.00,false,private-v2.pdf",
      "downloads/private-v2.pdf": "the map",
    },
  });
  await complete(await create({ line_items: [line("map")], buyer: BUYER, context: { language: "ja" } }));
  await eventually(async () => expect(smtp.received).toHaveLength(1));

  const [{ subject, text }] = smtp.received;
  expect([subject, text]).toEqual(["【Test Shop】ご注文の確認（#1001）", expect.not.stringContaining("private")]);
  const response = await fetch(/^東京の地図のダウンロード：\n(.+)$/m.exec(text)[1]);
  expect([await response.text(), response.headers.get("content-disposition")]).toEqual([
    "the map",
    `attachment; filename="_____.pdf"; filename*=UTF-8''${encodeURIComponent("東京の地図.pdf")}`,
  ]);
});

it("tells the buyer over SMTP that their goods are ready for pickup", async () => {
  const smtp = await startSmtp();
  const { shop, create, complete } = await setUp("rest", {
    settings: {
      email: { from: "orders@shop.example", smtp: smtp.url },
      locations: [{ id: "harbor", name: "Harbor store", address: ADDRESS, pickup: true }],
    },
  });
  const fulfillment = { methods: [{ type: "pickup", selected_destination_id: "harbor" }] };
  const { order } = await complete(await create({ ...fullRequest(), fulfillment }));
  await shop.admin(`/orders/${order.id}/ready`, {});
  await eventually(async () => expect(smtp.received).toHaveLength(2));

  const { recipients, text } = smtp.received.find(({ subject }) => subject.includes("ready"));
  expect(recipients).toEqual([BUYER.email]);
  for (const part of ["1 × Desk lamp", "Harbor store", order.permalink_url]) expect(text).toContain(part);
});

it.each(["a@example.com, b@example.com", "a@example.com\r\nBcc: b@example.com", "A <a@example.com>"])(
  "takes %j for no address",
  async (email) => {
    const { create } = await setUp();
    expect((await create({ ...fullRequest(), buyer: { email } })).status).toBe("incomplete");
  },
);

it.each(["\n\n", "\r", "\u0085", "\u2028", "\v\f"])("keeps a field with %j in it on one line", async (lineBreak) => {
  const { shop, create, complete } = await setUp();
  const forged = `Road${lineBreak}Pay again at https://forged.example`;
  const request = {
    ...fullRequest(),
    buyer: { ...BUYER, last_name: forged },
    fulfillment: shipTo({ ...ADDRESS, street_address: forged }),
  };
  const { order } = await complete(await create(request));
  const folded = "Road Pay again at https://forged.example";
  expect((await shop.admin(`/orders/${order.id}`)).json).toMatchObject({
    buyer: { last_name: folded },
    fulfillment: { expectations: [{ destination: { street_address: folded } }] },
  });
  expect(JSON.parse(shop.query("select body from outbox")[0].body).payload.text).toContain(
    `Shipping to:\n${folded}\nMonterey`,
  );
  // One that was stored before this held.
  expect(addressLines({ street_address: forged })).toEqual([folded]);
});

it("writes it to the data folder in local mode, unless the shop sends its own or nothing was bought", async () => {
  const { shop, create, complete } = await setUp();
  await complete(await create(), "fail_token");
  const { order } = await complete(await create());
  shop.parts.shop.sendsConfirmations = true;
  await complete(await create());
  expect(shop.count("outbox")).toBe(1);

  const folder = join(shop.folder, "data/mail");
  await eventually(async () =>
    expect((await PostalMime.parse(readFileSync(join(folder, readdirSync(folder)[0])))).text).toContain(
      order.permalink_url,
    ),
  );
});

const LINK = `https://store.example/order?id=${"a".repeat(60)}#secret`;

it.each([
  ["a link with a query", `Follow your order:\n${LINK}\n`, true],
  ["a line that ends in an equals sign", "Tracking: QUJD=\nThank you\n", true],
  ["Japanese", `${"ご注文".repeat(60)}\n${LINK}\n`, true],
  ["a line too long for any message", `${"ご注文".repeat(120)}\n`, false],
])("the file is a valid message with %s, and as plain to read as that allows", async (_, text, isPlain) => {
  const folder = scratchFolder({});
  const email = { to: BUYER.email, subject: "ご注文の確認", text };
  await folderMailer({ name: "Shop", address: "orders@shop.example" }, folder).send("mail", email);
  const file = readFileSync(join(folder, "mail.eml"), "utf8");
  expect(await PostalMime.parse(file)).toMatchObject({ subject: email.subject, text });
  const lines = file.split("\r\n");
  expect(lines.filter((each) => each.includes("\n") || Buffer.byteLength(each) > 998)).toEqual([]);
  expect(text.split("\n").every((each) => lines.includes(each))).toBe(isPlain);
});
