// The least that a signed, durable create can cost: parse, check the digest, verify, store durably, sign.
import { createPublicKey, generateKeyPairSync, hash, randomUUID, sign, verify } from "node:crypto";
import { open } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { promisify } from "node:util";

const { file, jwk, recordBytes, answerBytes, DATABASE_URL } = JSON.parse(process.argv[2]);
const dsaEncoding = "ieee-p1363";
const theirs = { key: createPublicKey({ key: jwk, format: "jwk" }), dsaEncoding };
const ours = { key: generateKeyPairSync("ec", { namedCurve: "P-256" }).privateKey, dsaEncoding };
const [signAsync, verifyAsync] = [promisify(sign), promisify(verify)];
const digestOf = (bytes) => `sha-256=:${hash("sha256", bytes, "base64")}:`;

const log = await open(file, "a");
let waiting = [];
let isWriting = false;

/** All the records that arrive during one fdatasync share the next. */
async function flush() {
  isWriting = true;
  while (waiting.length > 0) {
    const group = waiting;
    waiting = [];
    await log.write(group.map(({ record }) => record).join(""));
    await log.datasync();
    for (const { resolve } of group) resolve();
  }
  isWriting = false;
}

function append(record) {
  return new Promise((resolve) => {
    waiting.push({ record, resolve });
    if (!isWriting) flush();
  });
}

/** One committed insert in one round trip, with the gateway's driver and as many connections. */
async function openTable() {
  const { Pool } = createRequire(new URL("../../packages/store/", import.meta.url))("pg");
  const pool = new Pool({ connectionString: DATABASE_URL, max: 10 });
  await pool.query('create table floor (id text collate "C" primary key, body text not null)');
  return (record) =>
    pool.query({ name: "insert", text: "insert into floor values ($1, $2)", values: [randomUUID(), record] });
}

const store = DATABASE_URL ? await openTable() : append;

function isAuthentic({ method, url, headers }, body) {
  const input = headers["signature-input"].slice("sig1=".length);
  const values = { "@method": method, "@authority": headers.host, "@path": url, ...headers };
  const names = input.slice(1, input.indexOf(")")).split(" ");
  const base = `${names.map((name) => `${name}: ${values[name.slice(1, -1)]}\n`).join("")}"@signature-params": ${input}`;
  const signature = Buffer.from(headers.signature.slice("sig1=:".length, -1), "base64");
  return headers["content-digest"] === digestOf(body) && verifyAsync("sha256", Buffer.from(base), theirs, signature);
}

async function answer(request, bytes, response) {
  const checkout = JSON.parse(bytes);
  if (!(await isAuthentic(request, bytes))) return response.writeHead(401, { "content-length": 0 }).end();
  const text = JSON.stringify({ ...checkout, status: "ready_for_complete" });
  await store(`${text.padEnd(recordBytes)}\n`);
  const body = text.padEnd(answerBytes);
  const digest = digestOf(body);
  const input = `("@status" "content-digest" "content-type");created=${Math.floor(Date.now() / 1000)};keyid="floor"`;
  const base = `"@status": 201\n"content-digest": ${digest}\n"content-type": application/json\n"@signature-params": ${input}`;
  const signature = await signAsync("sha256", Buffer.from(base), ours);
  response.writeHead(201, {
    "content-type": "application/json",
    "content-length": body.length,
    "content-digest": digest,
    "signature-input": `sig1=${input}`,
    signature: `sig1=:${signature.toString("base64")}:`,
  });
  response.end(body);
}

const server = createServer((request, response) => {
  const chunks = [];
  request.on("data", (chunk) => chunks.push(chunk)).on("end", () => answer(request, Buffer.concat(chunks), response));
});
server.listen(0, "127.0.0.1", () => console.log(`Serving at http://127.0.0.1:${server.address().port}`));
