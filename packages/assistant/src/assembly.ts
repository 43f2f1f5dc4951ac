// Puts together the tools, knowledge and skills of one call.
import type { Caller, Service } from "@tillgate/operations";
import { askBusiness, type Context, searchCatalog } from "@tillgate/protocol";
import { CTPErrorCode, type Middleware, ToolError, ToolRegistry } from "@tillgate/tools";
import { type Asker, isOpenTo, isOpenToStaff } from "./access.ts";
import type { Diagnostics, Offering, RecentCall } from "./diagnostics.ts";
import { type FactSources, type LookUp, lookingUp } from "./facts/index.ts";
import type { KnowledgeBase } from "./knowledge/index.ts";
import { askerOf } from "./memory.ts";
import { isDelegable } from "./operation-runner.ts";
import type { AssistantSettings } from "./settings.ts";
import { type Skill, skillTool } from "./skills/index.ts";
import type { MerchantSources } from "./sources.ts";
import { type AnyAssistantTool, qualifiedName } from "./tool.ts";
import { TOOLKITS } from "./toolkits/index.ts";
import type { CallContext } from "./toolkits/toolkit.ts";

const CALLS_KEPT = 100;
const EXCERPT_LENGTH = 300;

export interface Assembly {
  tools: AnyAssistantTool[];
  bases: KnowledgeBase[];
  skills: Skill[];
  /** The merchant's tools that the asker's role does not get. */
  withheld?: AnyAssistantTool[];
}

function goesBy(tool: AnyAssistantTool, name: string): boolean {
  return [tool.name, qualifiedName(tool), tool.category, ...(tool.tags ?? [])].includes(name);
}

export class Assembler implements Diagnostics {
  readonly recentCalls: RecentCall[] = [];

  readonly #service: Service;
  readonly #settings: AssistantSettings;
  readonly #sources: MerchantSources;
  readonly #facts: FactSources;

  constructor(service: Service, settings: AssistantSettings, sources: MerchantSources, facts: FactSources) {
    this.#service = service;
    this.#settings = settings;
    this.#sources = sources;
    this.#facts = facts;
  }

  basesFor(asker: Asker): KnowledgeBase[] {
    return this.#sources.bases.filter((base) => isOpenTo(asker, base));
  }

  lookUpFor(caller: Caller, context?: Context): LookUp {
    const asker = askerOf(caller);
    return lookingUp(this.basesFor(asker), this.#factsFor(asker), { context, acceptLanguage: caller.acceptLanguage });
  }

  /** A shop that closes its catalog and `ask_business` to a caller does not tell them its rates in a conversation. */
  #factsFor({ clearance: proof, platform }: Asker): FactSources | undefined {
    return proof !== "merchant" && this.#service.permits({ proof, platform }, askBusiness) ? this.#facts : undefined;
  }

  async assemble(call: CallContext): Promise<Assembly> {
    const { asker, contracts } = call;
    const { ownTools, servers } = this.#sources;
    const isMerchant = asker.clearance === "merchant";
    const bases = this.basesFor(asker);
    const context = {
      ...call,
      sources: { ...this.#sources, bases },
      catalog:
        isMerchant || contracts.some(({ name }) => name === searchCatalog.name) ? this.#facts.shop.catalog : undefined,
      facts: this.#factsFor(asker),
      backOffice: this.#service.backOffice.actingAs(call.actor ?? { via: "mcp", role: "view" }),
      diagnostics: this,
    };
    const attached = await Promise.all(servers.filter((each) => isOpenTo(asker, each)).map((each) => each.tools()));
    const builtIn = Object.values(TOOLKITS).flatMap((toolkit) => toolkit(context));
    const candidates = [...builtIn, ...ownTools, ...attached.flat()];
    // No setting, skill or server gets past this.
    const open = candidates.filter((tool) => isOpenTo(asker, tool));
    if (isMerchant) {
      const tools = open.filter((tool) => isOpenToStaff(asker, tool));
      return { tools, withheld: open.filter((tool) => !tools.includes(tool)), bases, skills: [] };
    }

    const skills = this.#sources.skills.filter(
      (skill) => isOpenTo(asker, skill) && skill.tools.every((name) => open.some((tool) => goesBy(tool, name))),
    );
    const { offer } = this.#settings;
    const wanted = offer && [...offer, ...skills.flatMap(({ tools }) => tools)];
    const tools = open.filter((tool) => wanted?.some((name) => goesBy(tool, name)) ?? true);
    return { tools: skills.length > 0 ? [...tools, skillTool(skills)] : tools, bases, skills };
  }

  registryOf({ tools }: Assembly, asker: Asker): ToolRegistry {
    const registry = new ToolRegistry({
      onError: (err) => this.#service.log.error({ err }, "a tool's `enabled` failed"),
    });
    for (const category of new Set(tools.map((tool) => tool.category))) {
      const own = tools.filter((tool) => tool.category === category);
      const told = own.map(
        (tool): AnyAssistantTool => ({ ...tool, execute: (args, { signal }) => tool.execute(args, { signal, asker }) }),
      );
      registry.register(category, { description: category, tools: told });
    }
    registry.use(this.#recording(asker));
    return registry;
  }

  /** For a caller that has negotiated everything. */
  async offeringFor(asker: Asker): Promise<Offering> {
    const { clearance: proof, platform } = asker;
    const { model } = this.#settings;
    const call: CallContext =
      proof === "merchant"
        ? { asker, contracts: [] }
        : {
            asker,
            contracts: this.#service.contracts.filter(
              (each) => isDelegable(each) && this.#service.permits({ proof, platform }, each),
            ),
            onQuestion() {},
          };
    const { tools, bases, skills } = await this.assemble(call);
    return {
      model: model !== undefined && proof !== "merchant" && isOpenTo(asker, model),
      tools: tools.map((tool) => {
        const { displayName: display_name, icon, tags, description } = tool;
        return { name: qualifiedName(tool), display_name, icon, tags, description };
      }),
      knowledge: bases.map(({ name }) => name),
      skills: skills.map(({ slug }) => slug),
    };
  }

  #recording(asker: Asker): Middleware {
    const { log, now } = this.#service;
    return async ({ name, input }, next) => {
      const [at, started] = [new Date(now()).toISOString(), performance.now()];
      let error: string | undefined;
      try {
        return await next();
      } catch (err) {
        error = String((err as Error)?.message).slice(0, EXCERPT_LENGTH);
        if (!(err instanceof ToolError) || err.cause) log.error({ tool: name, err }, "a tool failed");
        if (err instanceof ToolError || asker.clearance === "merchant") throw err;
        // Any other error's text may hold internals.
        throw new ToolError(CTPErrorCode.EXECUTION_FAILED, "The tool failed.");
      } finally {
        const ms = Math.round(performance.now() - started);
        this.recentCalls.push({ at, ...asker, tool: name, arguments: input.slice(0, EXCERPT_LENGTH), error, ms });
        this.recentCalls.splice(0, this.recentCalls.length - CALLS_KEPT);
      }
    };
  }
}
