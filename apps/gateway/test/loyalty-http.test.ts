// Loyalty with a back end of the HTTP contract: the gateway's program, and the back end's own.
import { expect, it } from "vitest";
import { SOURCE } from "./shops/http-example.ts";
import { setUp } from "./shops/http-relay.ts";
import { connect } from "./support/clients.ts";
import { linkCustomer } from "./support/customer.ts";
import { eventually } from "./support/eventually.ts";
import { CLAIM, CLAIMING, forecastIn, PROGRAM, setUpClub } from "./support/loyalty.ts";
import { BUYER, fullRequest, line, payment, problems, totals } from "./support/purchase.ts";

const MUG = fullRequest(line("mug"));

/** The example, with a club whose members have 5% off, and 7 stamps with each order. */
const WITH_CLUB = SOURCE.replace(
  'features: ["catalog"',
  'features: ["member_prices", "loyalty", "loyalty_points", "catalog"',
)
  .replace(
    '"/v1/quote": quote,',
    `"/v1/quote": quote,
    "/v1/record_points": () => ({ ok: true }),
    "/v1/find_memberships": ({ customer }) => ({ memberships: [{
      claim: "${CLAIM}", name: "Tea Club", display_id: "****0042",
      member_id: customer?.email === "other@example.com" ? null : "M-0042",
      discount: { title: "Club price", percent: 5 },
      points: { name: "Stamps", code: "STP", rate: { earn: 1, per: { USD: 500 } } },
    }] }),`,
  )
  .replace(
    "function quote(basket) {",
    `function quote(basket) {
      const [regular, [member]] = [regularQuote(basket), basket.memberships ?? []];
      if (!member) return regular;
      const amount = Math.round((regular.lines[0].subtotal * member.discount.percent) / 100);
      const discounts = [{ title: member.discount.title, amount, eligibility: member.claim }];
      return { ...regular, discounts, total: regular.total - amount, earnings: [{ claim: member.claim, points: 7 }] };
    }
    function regularQuote(basket) {`,
  );

async function setUpBackEnd(settings, source = undefined) {
  const started = {};
  const club = await setUpClub(
    settings,
    async (all) => Object.assign(started, await setUp({ source, ...all })).gateway,
  );
  return { ...started, ...club };
}

it("keeps points for any shop, and refuses member prices that it cannot charge", async () => {
  await expect(setUpBackEnd({})).rejects.toThrow("discount_percent: is set, and the shop cannot charge member prices");
  const { buy, account, relay } = await setUpBackEnd({ loyalty: { ...PROGRAM, tiers: undefined } });
  expect([forecastIn(await buy(MUG)), (await account()).balance]).toEqual([18, 18]);
  expect(relay.traffic.filter(({ request }) => "memberships" in request)).toEqual([]);
});

it("uses a back end's own program, and tells it of orders and refunds", async () => {
  const { shop, agent, example, relay, member, stranger, buy } = await setUpBackEnd(
    { shop: { poll: "1s" } },
    WITH_CLUB,
  );
  expect(shop.warnings.join()).toContain("the settings under loyalty are not used");
  const product = await member.ask("get_product", { body: { id: "mug" } });
  expect([product.product.variants[0].price.amount, forecastIn(product)]).toEqual([1710, 3]);

  // This back end takes anyone without an account for a member, and is not believed.
  expect((await stranger.ask("get_product", { body: { id: "mug" } })).loyalty).toBeUndefined();
  const claimed = await stranger.ask("create_checkout", { body: { ...MUG, ...CLAIMING } });
  expect(JSON.stringify(claimed)).not.toContain("0042");
  const other = await connect(shop, "rest", agent, await linkCustomer(shop, agent, "other@example.com"));
  const refused = await other.ask("complete_checkout", { id: claimed.id, body: payment() });
  expect([refused.status, problems(refused)]).toEqual(["incomplete", ["eligibility_invalid $.context.eligibility[0]"]]);

  const bought = await buy(MUG);
  expect([totals(bought).total, forecastIn(bought), bought.loyalty[CLAIM].display_id]).toEqual([2210, 7, "****0042"]);
  const [placed] = await example.staff("orders");
  expect(placed.memberships).toMatchObject([{ claim: CLAIM, member_id: "M-0042" }]);
  const told = () => relay.traffic.findLast(({ path }) => path === "/v1/record_points")?.request;
  await eventually(() =>
    expect(told()).toMatchObject({ order_id: placed.id, member_id: "M-0042", earned: 7, kept: 7 }),
  );
  await example.staff("refund", { order_id: placed.id, amount: 2210 });
  await eventually(() => expect(told()).toMatchObject({ earned: 7, kept: 0 }));
  expect((await shop.admin(`/members/${BUYER.email}`)).status).toBe(404);

  const verified = await member.ask("create_checkout", { body: MUG });
  relay.alter = (path, answer) => (path === "/v1/find_memberships" ? undefined : answer);
  const kept = await member.ask("complete_checkout", { id: verified.id, body: payment() });
  expect([kept.status, totals(kept).total]).toEqual(["completed", 2210]);
  const regular = await buy({ ...MUG, ...CLAIMING });
  expect([regular.status, totals(regular).total, problems(regular)]).toEqual([
    "completed",
    2300,
    ["loyalty_unavailable"],
  ]);
});
