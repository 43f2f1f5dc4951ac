// The examples of RFC 9421 and RFC 9530, as printed there.
import { type InnerList, parseDictionary } from "structured-headers";
import { describe, expect, it } from "vitest";
import { contentDigest } from "./digest.ts";
import { verifyingKey } from "./keys.ts";
import { signatureBase } from "./signature-base.ts";

const P256 = {
  kty: "EC",
  crv: "P-256",
  x: "qIVYZVLCrPZHGHjP17CTW0_-D9Lfw0EkjqF7xB4FivA",
  y: "Mc4nN9LTDOBhfoUeg8Ye9WedFRhnZXZJA12Qp0zZ6F0",
};
const ED25519 = { kty: "OKP", crv: "Ed25519", x: "JrQLj5P_89iXES9-vFgrIy29clF9CC_oPPsw3c5D0bs" };

const request = {
  method: "POST",
  url: new URL("https://example.com/foo?param=Value&Pet=dog"),
  headers: new Headers({
    date: "Tue, 20 Apr 2021 02:07:55 GMT",
    "content-type": "application/json",
    "content-digest":
      "sha-512=:WZDPaVn/7XgHaAy8pmojAkGWoRx2UFChF41A2svX+TaPm+AbwAgBWnrIiYllu7BNNyealdVLvRwEmTHWXvJwew==:",
    "content-length": "18",
  }),
  body: Buffer.from('{"hello": "world"}'),
};

const response = {
  status: 200,
  headers: new Headers({
    "content-type": "application/json",
    "content-digest":
      "sha-512=:mEWXIS7MaLRuGgxOBdODa3xqM1XdEvxoYhvlCFJ41QJgJc4GTsPp29l5oGX69wWdXymyU0rjJuahq4l5aGgfLQ==:",
    "content-length": "23",
  }),
  body: Buffer.from('{"message": "good dog"}'),
};

const twoAcceptLines = {
  method: "GET",
  url: new URL("https://example.org/demo?name1=Value1&Name2=value2"),
  headers: new Headers([
    ["accept", "application/json"],
    ["accept", "*/*"],
  ]),
  body: Buffer.alloc(0),
};

const baseOf = (message, input) => signatureBase(message, parseDictionary(`s=${input}`).get("s") as InnerList);

describe("RFC 9421", () => {
  it.each([
    {
      section: "4.3",
      message: request,
      key: P256,
      input:
        '("@method" "@authority" "@path" "content-digest" "content-type" "content-length");created=1618884475;keyid="test-key-ecc-p256"',
      signature: "X5spyd6CFnAG5QnDyHfqoSNICd+BUP4LYMz2Q0JXlb//4Ijpzp+kve2w4NIyqeAuM7jTDX+sNalzA8ESSaHD3A==",
    },
    {
      section: "B.2.4",
      message: response,
      key: P256,
      input:
        '("@status" "content-type" "content-digest" "content-length");created=1618884473;keyid="test-key-ecc-p256"',
      signature: "wNmSUAhwb5LxtOtOpNa6W5xj067m5hFrj0XQ4fvpaCLx0NKocgPquLgyahnzDnDAUy5eCdlYUEkLIj+32oiasw==",
    },
    {
      section: "B.2.6",
      message: request,
      key: ED25519,
      input:
        '("date" "@method" "@path" "@authority" "content-type" "content-length");created=1618884473;keyid="test-key-ed25519"',
      signature: "wqcAqbmYJ2ji2glfAMaRy4gruYYnx2nEFN2HN6jrnDnQCK1u02Gb04v9EDgwUPiu4A0w6vuQv5lIp5WPpBKRCw==",
    },
    {
      section: "B.4",
      message: twoAcceptLines,
      key: ED25519,
      input: '("@method" "@path" "@authority" "accept");created=1618884473;keyid="test-key-ed25519"',
      signature: "ZT1kooQsEHpZ0I1IjCqtQppOmIqlJPeo7DHR3SoMn0s5JZ1eRGS0A+vyYP9t/LXlh5QMFFQ6cpLt2m0pmj3NDA==",
    },
  ])("verifies the signature of section $section, and not once a parameter changes", async (vector) => {
    const verifies = (input) =>
      verifyingKey(vector.key).verify(baseOf(vector.message, input), Buffer.from(vector.signature, "base64"));
    expect(await verifies(vector.input)).toBe(true);
    expect(await verifies(vector.input.replace("created=1", "created=2"))).toBe(false);
  });

  it("derives the query as in section B.2.3", () => {
    expect(baseOf(request, '("@query")').toString()).toBe(
      '"@query": ?param=Value&Pet=dog\n"@signature-params": ("@query")',
    );
  });

  it("selects dictionary members as in section 2.1.2", () => {
    const message = { ...request, headers: new Headers({ "example-dict": "a=1, b=2;x=1;y=2, c=(a   b    c), d" }) };
    const input = `(${["a", "d", "b", "c"].map((key) => `"example-dict";key="${key}"`).join(" ")})`;
    expect(baseOf(message, input).toString().split("\n").slice(0, 4)).toEqual([
      '"example-dict";key="a": 1',
      '"example-dict";key="d": ?1',
      '"example-dict";key="b": 2;x=1;y=2',
      '"example-dict";key="c": (a b c)',
    ]);
  });
});

it("digests RFC 9530's example", () => {
  expect(contentDigest(Buffer.from('{"hello": "world"}\n'))).toBe(
    "sha-256=:RK/0qy18MlBSVnWgjwz6lZEWjP/lF5HF9bvEF8FabDg=:",
  );
});
