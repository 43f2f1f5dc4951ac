// Any module's long-running operation as an A2A task, and tasks that an earlier release stored.
import { TaskState } from "@a2a-js/sdk";
import { collection } from "@tillgate/operations";
import { expect, test } from "vitest";
import { a2aClient, a2aRequest, fetchAs } from "./support/clients.ts";
import { setUp } from "./support/purchase.ts";
import { OPEN_ACCESS, startShop } from "./support/shop.ts";

/** An engraving is being cut until it has been looked at as often as `looks` says. */
const engravingModule = (
  readWith,
) => `export default ({ z, defineContract, implement, notFound, Failure, errorMessage }) => {
  const name = "com.example.engraving";
  const output = z.object({ id: z.string(), stage: z.string() });
  const shared = { capability: name, resource: "engraving", access: "cart", title: "t", description: "d", output };
  const engrave = defineContract({
    ...shared, name: "engrave", effect: "create", route: { method: "POST", path: "/engravings" },
    input: z.object({ outcome: z.string(), looks: z.int() }),
    longRunning: {
      readWith: "${readWith}",
      stateOf: ({ stage }) => ({ cutting: "working", cut: "done" })[stage] ?? (stage ? "failed" : "working"),
    },
  });
  const read = defineContract({ ...shared, name: "get_engraving", effect: "read", route: { method: "GET", path: "/engravings/{id}" } });
  const jobs = new Map();
  const view = (id) => ({ id, stage: jobs.get(id).looks-- > 0 ? "cutting" : jobs.get(id).outcome });
  return {
    name, version: "2026-12-01", schema: "https://example.com/engraving.json",
    operations: [
      implement(engrave, async ({ input, report }) => {
        const id = "job_" + jobs.size;
        jobs.set(id, { ...input });
        if (input.outcome !== "refused") return view(id);
        report(() => ({ id, stage: "cutting" }));
        return new Failure(errorMessage("refused", "The blank has split."));
      }),
      implement(read, async ({ id }) => (jobs.has(id) ? view(id) : notFound("engraving"))),
    ],
  };
};`;

const startEngraver = (readWith = "get_engraving") =>
  startShop({ ...OPEN_ACCESS, extensions: ["engraving.js"] }, { files: { "engraving.js": engravingModule(readWith) } });

async function engrave(engraving) {
  const a2a = await a2aClient(await startEngraver(), fetch);
  const events = [];
  for await (const { payload } of a2a.sendMessageStream(a2aRequest([{ data: { action: "engrave", engraving } }]))) {
    events.push(payload);
  }
  return { a2a, events };
}

const engravingIn = ({ parts }) => parts[0].content.value["a2a.ucp.engraving"];

test.each([
  ["cut", 2, TaskState.TASK_STATE_COMPLETED],
  ["cracked", 1, TaskState.TASK_STATE_FAILED],
])("a module's operation is a task that follows its resource until it is %s", async (outcome, looks, state) => {
  const { a2a, events } = await engrave({ outcome, looks });
  expect(events.map(({ $case }) => $case)).toEqual(["task", "artifactUpdate", "statusUpdate"]);
  const [task, { artifact }, end] = events.map(({ value }) => value);
  expect([task.status.state, engravingIn(task.status.message).stage]).toEqual([
    TaskState.TASK_STATE_WORKING,
    "cutting",
  ]);
  expect([artifact.name, engravingIn(artifact).stage, end.status.state]).toEqual(["engraving", outcome, state]);
  expect((await a2a.getTask({ id: task.id })).status.state).toBe(state);
  await expect(a2a.cancelTask({ id: task.id })).rejects.toThrow("A task that has begun");
});

test("work that is done at once is one message", async () => {
  const { events } = await engrave({ outcome: "cut", looks: 0 });
  expect(events.map(({ $case, value }) => [$case, engravingIn(value).stage])).toEqual([["message", "cut"]]);
});

test("an answer without a resource fails the task, whatever stateOf would make of it", async () => {
  const { events } = await engrave({ outcome: "refused", looks: 0 });
  expect(engravingIn(events[1].value.artifact).messages).toMatchObject([{ code: "refused" }]);
  expect(events[2].value.status.state).toBe(TaskState.TASK_STATE_FAILED);
});

test.each(["get_nothing", "engrave"])("a module does not start if its task would be read with %s", async (readWith) => {
  await expect(startEngraver(readWith)).rejects.toThrow('The long-running operation "engrave" needs');
});

test("a task whose note names only a checkout is a completion", async () => {
  const { shop, agent, create, complete } = await setUp();
  const { id: checkoutId } = await complete(await create());
  const notes = collection(shop.parts.store, shop.now, "a2a-tasks", 60_000);
  const ended = { state: "TASK_STATE_FAILED", timestamp: "2026-01-01T00:00:00.000Z" };
  await notes.update("task_open", () => ({ id: "task_open", contextId: "ctx", checkoutId }), "ctx");
  await notes.update("task_ended", () => ({ id: "task_ended", contextId: "ctx", checkoutId, ended }), "ctx");

  const a2a = await a2aClient(shop, (url, init) => fetchAs(shop, agent, url, init));
  const { tasks } = await a2a.listTasks({ contextId: "ctx" });
  expect(Object.fromEntries(tasks.map(({ id, status }) => [id, status.state]))).toEqual({
    task_open: TaskState.TASK_STATE_COMPLETED,
    task_ended: TaskState.TASK_STATE_FAILED,
  });
  expect(tasks[0].artifacts[0].parts[0].content.value["a2a.ucp.checkout"].id).toBe(checkoutId);
  await expect(a2a.cancelTask({ id: "task_open" })).rejects.toThrow("A completion that has begun");
});
