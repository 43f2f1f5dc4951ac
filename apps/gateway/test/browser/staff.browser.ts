// Staff in the console: a token from its making to its revocation.

import { expect, it } from "vitest";
import { setUp } from "../support/purchase.ts";
import { ADMIN_TOKEN } from "../support/shop.ts";
import { inspect, press, see, useChromium } from "./chromium.ts";
import { signIn } from "./merchant.ts";

const open = useChromium();
const NAME = "Packing <b>desk</b>";

it("makes a token, shows its holder only what the role may do, and signs them out when it is revoked", async () => {
  const { shop, create, complete } = await setUp();
  const { order } = await complete(await create());
  const owner = await open(`${shop.url}/console#/staff`, { permissions: ["clipboard-read", "clipboard-write"] });
  await signIn(owner, ADMIN_TOKEN);
  await press(owner, "New token…");
  await owner.getByLabel("Name").fill(NAME);
  await owner.getByLabel("Role").selectOption("fulfil");
  await see(owner, "Moves no money");
  await press(owner, "Create token");
  await press(owner, "Copy");
  await see(owner, "Copied.");
  const token = await owner.evaluate(() => navigator.clipboard.readText());
  await owner.getByRole("button", { name: `Revoke ${NAME}` }).waitFor();
  await inspect(owner, "console-staff", { quick: true });
  await owner.reload();
  await see(owner, NAME);
  expect(await owner.getByLabel("Token of").count()).toBe(0);

  const packer = await open(`${shop.url}/console#/audit`);
  await signIn(packer, token);
  await see(packer, "This page needs the role manage.");
  await see(packer, `${NAME} · fulfil`);
  expect(await packer.getByRole("link", { name: /^(Staff|Audit log)$/ }).count()).toBe(0);
  await packer.goto(`${shop.url}/console#/orders?id=${order.id}`);
  await packer.getByRole("button", { name: "Ship…" }).waitFor();
  expect(await packer.getByRole("button", { name: /Refund|Cancel/ }).count()).toBe(0);
  await shop.admin(`/orders/${order.id}/cancel`, {}, { authorization: `Bearer ${token}` });

  await press(owner, `Revoke ${NAME}`);
  await press(owner, "Revoke token");
  await see(owner, "Revoked");
  await packer.getByRole("link", { name: "Products", exact: true }).click();
  await see(packer, "This staff token has been revoked.");
  await packer.reload();
  await see(packer, "This staff token has been revoked.");

  await owner.getByRole("link", { name: "Audit log" }).click();
  await owner.locator("tbody tr", { hasText: /order\.cancel.*Not their role.*Packing <b>desk/ }).waitFor();
  await owner.locator("tbody tr", { hasText: /staff\.revoke.*Done.*Admin token.*Packing <b>desk/ }).waitFor();
  await inspect(owner, "console-staff-audit", { quick: true });
});
