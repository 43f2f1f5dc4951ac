// The `assistant` block of tillgate.yaml.
import { CLEARANCES } from "@tillgate/assistant";
import { normalizeProfileUrl, PROOFS, ROLES } from "@tillgate/operations";
import { z } from "zod";
import { Count, Duration, Flag, Headers, WebUrl } from "./values.ts";

const Restriction = {
  access: z
    .enum(CLEARANCES)
    .optional()
    .describe("The least that a caller must have proven to use it. By default `none`."),
  platforms: z
    .array(WebUrl.transform(normalizeProfileUrl))
    .optional()
    .describe("The profile URLs of the only platforms that may use it, once proven."),
};

const Model = z.strictObject({
  url: WebUrl.describe("An OpenAI-compatible endpoint, up to but without `/chat/completions`."),
  name: z.string().min(1).describe("The model's name at that endpoint."),
  api_key: z.string().optional().describe("The endpoint's API key."),
  access: z
    .enum(PROOFS)
    .default("signed")
    .describe("The least proof that gets the model. Other callers get plain requests."),
  instructions: z.string().optional().describe("Your own words for the system prompt."),
  max_steps: Count.prefault("8").describe("Calls to the model for one message."),
  max_output_tokens: Count.prefault("1000").describe("For each call to the model."),
  timeout: Duration.prefault("60s").describe("For all the steps of one message."),
  budget: z
    .strictObject({
      caller: Count.prefault("200").describe("For each signed platform, and for each address that has no proof."),
      registered: Count.prefault("5000").describe("For each registered platform."),
      total: Count.prefault("10000").describe("For everyone together."),
    })
    .prefault({})
    .describe("Calls to the model in a day."),
});

const Server = z
  .strictObject({
    name: z
      .string()
      .regex(/^(?=.{1,24}$)[a-zA-Z\d-]+(_[a-zA-Z\d-]+)*$/, "must be up to 24 letters, digits, - and single _")
      .describe("A name of its own, of up to 24 letters, digits, `-` and single `_`."),
    url: WebUrl.optional().describe("A Streamable HTTP endpoint. Give this or `command`."),
    headers: Headers.optional().describe("Headers for each request to `url`."),
    command: z.string().optional().describe("A program that speaks MCP over stdio. It runs without a shell."),
    args: z.array(z.string()).optional().describe("The program's arguments."),
    env: z.record(z.string(), z.string()).optional().describe("The program's environment variables."),
    tools: z.array(z.string()).optional().describe("Only these tools, by the server's own names. By default, all."),
    timeout: Duration.prefault("30s").describe("For connecting, and for each request."),
    ...Restriction,
    staff_role: z
      .enum(ROLES)
      .optional()
      .describe(
        "The least [role](security.md#staff-and-roles) that gets its tools at `/admin/mcp`. By default `manage`.",
      ),
  })
  .refine(({ url, command }) => (url === undefined) !== (command === undefined), "needs either url or command");

export const Assistant = z
  .strictObject({
    model: Model.optional().describe("The language model. Without one, the assistant answers plain requests."),
    ask: Flag.default(true).describe("Offers `ask_business`."),
    offer: z
      .array(z.string())
      .optional()
      .describe("The names, categories and tags of the tools that callers get. By default, all that are open to them."),
    tools: z.string().optional().describe("The folder of your own tools."),
    knowledge: z.string().optional().describe("The folder of the [knowledge bases](knowledge.md)."),
    bases: z
      .record(
        z.string(),
        z.strictObject({
          description: z.string().optional().describe("What the base holds."),
          url: WebUrl.optional().describe("Where the base is published, for links to its pages."),
          ...Restriction,
        }),
      )
      .default({})
      .describe("Settings for each knowledge base, by its name. Needs `knowledge`."),
    relations: z.string().optional().describe("The file of relations between products."),
    skills: z.string().optional().describe("The folder of skills."),
    mcps: z
      .array(Server)
      .refine((servers) => new Set(servers.map(({ name }) => name)).size === servers.length, "has a name twice")
      .default([])
      .describe("[MCP servers to attach](assistant.md#attached-mcp-servers)."),
    sql: z
      .strictObject({
        url: z.string().min(1).describe("The database's URL, or the path of a SQLite file."),
        max_rows: Count.prefault("200").describe("The most rows that a query returns."),
        timeout: Duration.prefault("10s").describe("For one query."),
      })
      .optional()
      .describe("A database for the merchant's SQL tools."),
  })
  .refine(({ knowledge, bases }) => knowledge !== undefined || Object.keys(bases).length === 0, {
    path: ["bases"],
    message: "needs assistant.knowledge",
  });
