// The payment port's contract, against the sandbox.
import { onTestFinished, test } from "vitest";
import { paymentsContract } from "../../contracts/src/index.ts";
import { openSqlite, openStore } from "../../store/src/index.ts";
import { sandbox } from "../src/index.ts";

const paymentDetails = (token) => () => ({
  instrument: { id: "card", handler_id: "sandbox", type: "card" },
  credential: { type: "token", token },
});

async function runOnSandbox(run) {
  const database = openSqlite(":memory:");
  onTestFinished(() => database.destroy());
  const processor = sandbox({ id: "sandbox", store: await openStore(database), now: Date.now });
  await run({
    processor,
    currency: "USD",
    approved: paymentDetails("success_token"),
    declined: paymentDetails("fail_token"),
  });
}

for (const { name, run } of paymentsContract) test(name, () => runOnSandbox(run));
