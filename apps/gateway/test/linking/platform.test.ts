// The platform's side of linking: the client's helpers, and the rules of `tillgate check`.
import { readFileSync } from "node:fs";
import { CHECK_IDS } from "@tillgate/check";
import { connect, generateKey, openLinking } from "@tillgate/client";
import { IDENTITY_LINKING, ORDER_READ } from "@tillgate/protocol";
import { signingKey } from "@tillgate/signing";
import { expect, it, onTestFinished } from "vitest";
import { examineAt, having } from "../support/check.ts";
import { editing, json, startProxiedShop, startProxy, when } from "../support/proxy.ts";
import { CALLBACK, linkingShop, SECRET } from "./flow.ts";

const SERVER = /oauth-authorization-server/;
const RESOURCE = /oauth-protected-resource/;
const inMetadata = (members) =>
  when(
    SERVER,
    editing((metadata) => Object.assign(metadata, members)),
  );

async function opened(url, options = {}) {
  const linking = await openLinking(url, {
    clientId: "agent",
    clientSecret: SECRET,
    redirectUri: CALLBACK,
    ...options,
  });
  onTestFinished(() => linking.close());
  return linking;
}

it("the client links, refreshes and revokes with a secret, with a key, and with neither", async () => {
  const { shop, keyed, consent, statusWith } = await linkingShop();
  const key = await generateKey();
  keyed.profile.keys.push(signingKey(key).publicJwk);
  for (const options of [{}, { clientId: "keyed", key }, { clientId: "app", clientSecret: undefined }]) {
    const linking = await opened(shop.url, options);
    const { url, pending } = await linking.begin([ORDER_READ]);
    const first = await linking.finish(await consent(url), JSON.parse(JSON.stringify(pending)));
    expect(first).toMatchObject({ scopes: [ORDER_READ], expiresAt: expect.any(Number) });
    const [second, same] = await Promise.all([
      linking.refresh(first.refreshToken),
      linking.refresh(first.refreshToken),
    ]);
    expect([same, await statusWith(second.accessToken)]).toEqual([second, 200]);
    await linking.revoke(second.refreshToken);
    await expect(linking.refresh(second.refreshToken)).rejects.toMatchObject({
      kind: "refused",
      code: "invalid_grant",
    });
  }
});

it("the client discards an answer of another state or issuer, and discovers strictly", async () => {
  const proxy = await startProxy();
  const { shop, consent } = await linkingShop({}, { publicUrl: proxy.url });
  proxy.target = shop.url;
  const linking = await opened(proxy.url);
  await expect(linking.begin(["com.example.points:read"])).rejects.toMatchObject({ code: "invalid_scope" });
  const { url, pending } = await linking.begin();
  const callback = await consent(url);
  const changed = (name, value) => {
    const copy = new URL(callback);
    value === undefined ? copy.searchParams.delete(name) : copy.searchParams.set(name, value);
    return copy;
  };
  for (const answer of [changed("state", "other"), changed("iss", `${proxy.url}/`), changed("iss", undefined)])
    await expect(linking.finish(answer, pending)).rejects.toMatchObject({ kind: "untrusted" });
  await expect(linking.finish(changed("error", "access_denied"), pending)).rejects.toMatchObject({
    code: "access_denied",
  });
  expect(proxy.requests.filter(({ path }) => path === "/oauth/token")).toEqual([]);
  const mistaken = await opened(proxy.url, { clientSecret: "wrong" });
  await expect(mistaken.finish(callback, pending)).rejects.toMatchObject({ code: "invalid_client", status: 401 });
  expect((await linking.finish(callback.pathname + callback.search, pending)).scopes).toEqual([]);

  const fallingBack = (status) => (request, forward) =>
    SERVER.test(request.path) || RESOURCE.test(request.path)
      ? json(SERVER.test(request.path) ? status : 404, {})
      : forward({ ...request, path: request.path.replace("openid-configuration", "oauth-authorization-server") });
  proxy.defect = fallingBack(404);
  expect((await opened(proxy.url)).issuer).toBe(proxy.url);
  for (const [defect, kind] of [
    [fallingBack(403), "untrusted"],
    [fallingBack(502), "unreachable"],
    [() => json(404, {}), "incompatible"],
    [inMetadata({ issuer: `${proxy.url}/` }), "untrusted"],
    [inMetadata({ authorization_endpoint: "javascript:alert(1)" }), "untrusted"],
    [inMetadata({ token_endpoint_auth_methods_supported: ["tls_client_auth"] }), "incompatible"],
    [
      when(
        RESOURCE,
        editing((body) => Object.assign(body, { resource: "https://other.example" })),
      ),
      "untrusted",
    ],
  ]) {
    proxy.defect = defect;
    await expect(opened(proxy.url)).rejects.toMatchObject({ kind });
  }
});

it("the client sends nothing of a link over plain http, unless the business is on loopback", async () => {
  const origin = "https://shop.example";
  const secure = {
    issuer: origin,
    authorization_servers: [origin],
    resource: origin,
    authorization_endpoint: `${origin}/authorize`,
    token_endpoint: `${origin}/token`,
    revocation_endpoint: `${origin}/revoke`,
  };
  const plain = "http://shop.example";
  for (const [members, step] of [
    [{ authorization_servers: [plain], issuer: plain }],
    [{ authorization_endpoint: `${plain}/authorize` }],
    [{ token_endpoint: `${plain}/token` }, "refresh"],
    [{ revocation_endpoint: `${plain}/revoke` }, "revoke"],
  ]) {
    const asked = [];
    // It answers in this process, so nothing is dialled.
    const fetch = async (url) => {
      asked.push(url);
      return Response.json({ ...secure, ...members });
    };
    const using = opened(origin, { fetch }).then((linking) => step && linking[step]("token"));
    await expect(using).rejects.toMatchObject({ kind: "untrusted", message: expect.stringContaining("HTTPS") });
    expect(asked.filter((url) => !url.startsWith(origin))).toEqual([]);
  }
});

it("the client goes by a challenge's error and scope where the body says nothing", async () => {
  const proxy = await startProxiedShop({ customers: {} });
  const business = await connect(proxy.url, { transports: ["rest"] });
  onTestFinished(() => business.close());
  for (const [status, error, code] of [
    [403, "insufficient_scope", "insufficient_scope"],
    [401, "invalid_token", "identity_required"],
  ]) {
    const challenge = `Bearer realm="${proxy.url}", error="${error}", scope="${ORDER_READ} com.example:read"`;
    proxy.defect = when(/orders/, () => ({ status, headers: { "www-authenticate": challenge } }));
    await expect(business.getOrder("any", { customerToken: "token" })).rejects.toMatchObject({
      code,
      scopes: [ORDER_READ, "com.example:read"],
    });
  }
});

it("tillgate check passes the gateway's linking, and finds each defect", async () => {
  const proxy = await startProxiedShop({ customers: {} });
  const ids = CHECK_IDS.filter((id) => id.startsWith("linking."));
  async function check(defect, only) {
    proxy.defect = defect;
    const report = await examineAt(proxy.url, { identity: {}, only });
    return having(report, "pass", "warn", "fail").filter(({ check }) => only.includes(check));
  }
  expect((await check(undefined, ids)).map(({ check, status }) => [check, status])).toEqual(
    ids.map((id) => [id, "pass"]),
  );

  const inConfig = (members) =>
    when(
      /\/ucp $/,
      editing(({ ucp }) => Object.assign(ucp.capabilities[IDENTITY_LINKING][0].config, members)),
    );
  const redirecting = ({ path }) => ({
    status: 302,
    headers: { location: new URLSearchParams(path).get("redirect_uri") },
  });
  const defects = [
    ["resource", "warn", when(RESOURCE, () => json(404, {})), /no protected/],
    ["resource", "fail", when(RESOURCE, () => json(200, {})), /schema/],
    ["metadata", "fail", inMetadata({ issuer: `${proxy.url}/` }), /not exactly/],
    ["metadata", "fail", inMetadata({ authorization_response_iss_parameter_supported: false }), /iss_parameter/],
    ["metadata", "fail", inMetadata({ code_challenge_methods_supported: ["S256", "plain"] }), /plain/],
    ["metadata", "warn", inMetadata({ token_endpoint_auth_methods_supported: ["none"] }), /private_key_jwt/],
    ["scopes", "fail", inMetadata({ scopes_supported: [] }), /lacks/],
    ["scopes", "fail", inConfig({ providers: { "a.b": [{ type: "oauth2", auth_url: proxy.url }] } }), /own/],
    ["scopes", "warn", inConfig({ scopes: { [ORDER_READ]: {} } }), /no description/],
    ["redirect", "fail", when(/oauth\/authorize/, redirecting), /redirected/],
    ["client", "fail", when(/oauth\/token/, () => json(200, { access_token: "a" })), /token endpoint/],
    ["client", "fail", when(/oauth\/revoke/, () => json(404, {})), /revocation/],
    ["client", "warn", when(/oauth\/revoke/, () => json(200, {})), /revocation/],
  ];
  for (const [name, status, defect, detail] of defects)
    expect(await check(defect, [`linking.${name}`])).toMatchObject([{ status, detail: expect.stringMatching(detail) }]);
  expect(new Set(defects.map(([name]) => `linking.${name}`))).toEqual(new Set(ids));
  const manual = readFileSync(new URL("../../../../docs/check.md", import.meta.url), "utf8");
  expect(ids.filter((id) => !manual.includes(`| \`${id}\` |`))).toEqual([]);
});
