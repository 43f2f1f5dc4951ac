// An OAuth client that is not ours links a customer's account in Chromium, refreshes, and revokes.
import { once } from "node:events";
import { createServer } from "node:http";
import { ORDER_READ } from "@tillgate/protocol";
import * as openid from "openid-client";
import { expect, it, onTestFinished } from "vitest";
import { ADA, linkingShop, mailedCodes } from "../linking/flow.ts";
import { startPlatform } from "../support/platform.ts";
import { inspect, press, see, useChromium } from "./chromium.ts";

const open = useChromium();

it("openid-client links, refreshes and revokes, and the customer ends a link on their own page", async () => {
  const platform = await startPlatform();
  const agent = await platform.agent();
  // As large platforms do, the callback redirects once more, to another origin.
  const home = platform.host((response) => response.end("Back in the app"));
  const callbacks = [];
  const app = createServer((request, response) => {
    callbacks.push(new URL(request.url, redirect_uri));
    response.writeHead(302, { location: home }).end();
  });
  await once(app.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void app.close().closeAllConnections());
  const redirect_uri = `http://127.0.0.1:${app.address().port}/callback`;
  const oauth = { client_id: "agent", name: "Shopping Helper", redirect_uris: ["http://127.0.0.1/callback"] };
  const { shop, statusWith } = await linkingShop({ platforms: [{ profile: agent.url, oauth }] });

  const jwk = agent.key.privateKey.export({ format: "jwk" });
  const key = await crypto.subtle.importKey("jwk", jwk, { name: "ECDSA", namedCurve: "P-256" }, false, ["sign"]);
  const options = { algorithm: "oauth2", execute: [openid.allowInsecureRequests] };
  const client = await openid.discovery(
    new URL(shop.url),
    "agent",
    {},
    openid.PrivateKeyJwt({ key, kid: agent.key.kid }),
    options,
  );
  const checks = { pkceCodeVerifier: openid.randomPKCECodeVerifier(), expectedState: openid.randomState() };
  const { href } = openid.buildAuthorizationUrl(client, {
    redirect_uri,
    scope: ORDER_READ,
    state: checks.expectedState,
    code_challenge: await openid.calculatePKCECodeChallenge(checks.pkceCodeVerifier),
    code_challenge_method: "S256",
  });

  const page = await open(href);
  async function type(label, text) {
    await page.getByLabel(label).fill(text);
    await page.keyboard.press("Enter");
  }
  async function allow() {
    await press(page, "Allow");
    await see(page, "Back in the app");
    return openid.authorizationCodeGrant(client, callbacks.at(-1), checks);
  }
  await inspect(page, "sign-in", { quick: true });
  await type("Email address", "ada@exmaple.com");
  await see(page, "sent a code to ada@exmaple.com");
  await page.goBack();
  await type("Email address", ADA);
  await see(page, `sent a code to ${ADA}`);
  await type("Code", "1234");
  await see(page, "not right");
  await page.reload();
  await inspect(page, "sign-in-code", { quick: true });
  await type("Code", mailedCodes(shop, ADA)[0]);
  await see(page, "See your orders");
  await inspect(page, "consent", { quick: true });

  const first = await allow();
  const second = await openid.refreshTokenGrant(client, first.refresh_token);
  expect([second.scope, await statusWith(second.access_token)]).toEqual([ORDER_READ, 200]);
  await openid.tokenRevocation(client, second.refresh_token);
  expect(await statusWith(second.access_token)).toBe(401);

  await page.goto(href);
  const again = await allow();
  await page.goto(`${shop.url}/account`);
  await inspect(page, "account", { quick: true });
  await press(page, "Unlink Shopping Helper");
  await see(page, "No app is linked");
  await expect(openid.refreshTokenGrant(client, again.refresh_token)).rejects.toMatchObject({ error: "invalid_grant" });
  await press(page, "Sign out");
  await see(page, "Email me a code");
});
