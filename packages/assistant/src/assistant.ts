// Puts the assistant together. Its capability is part of the service that it calls, so it comes in two steps.
import {
  type Actor,
  type Assistant,
  type CapabilityModule,
  implement,
  type Logger,
  type Runtime,
  type Service,
} from "@tillgate/operations";
import { ASK, askBusiness } from "@tillgate/protocol";
import { type Asker, isOpenTo, MERCHANT } from "./access.ts";
import { asking } from "./ask.ts";
import { Assembler } from "./assembly.ts";
import { conversing } from "./conversation.ts";
import type { Offering } from "./diagnostics.ts";
import { consulting } from "./model/consult.ts";
import { type AssistantSettings, SettingError } from "./settings.ts";
import { loadSources } from "./sources.ts";
import { type StaffTools, staffTools } from "./staff-tools.ts";
import { RESERVED_CATEGORIES } from "./toolkits/index.ts";

export interface ShopAssistant extends Assistant {
  offeringFor(asker: Asker): Promise<Offering>;
  /** For the merchant's own MCP client. */
  merchantTools(actor: Actor): Promise<StaffTools>;
}

export interface OpenedAssistant {
  modules: CapabilityModule[];
  /** To be called once, with the service that has the modules. */
  serve(service: Service, ports: Pick<Runtime, "shop" | "processors" | "handoff">): ShopAssistant;
  close(): Promise<void>;
}

/** Throws `SettingError` for a file or a folder that cannot be used. Nothing is connected to yet. */
export async function openAssistant(settings: AssistantSettings, log: Logger): Promise<OpenedAssistant> {
  const sources = await loadSources(settings, RESERVED_CATEGORIES, log);
  const taken = [...RESERVED_CATEGORIES, ...sources.ownTools.map(({ category }) => category)];
  const clash = settings.mcps.find(({ name }) => taken.includes(name));
  if (clash) throw new SettingError("mcps", `the name "${clash.name}" is that of a category of tools`);
  let ask: ReturnType<typeof asking>;

  return {
    modules: settings.ask ? [{ name: ASK, operations: [implement(askBusiness, (call) => ask(call))] }] : [],
    serve(service, { shop, processors, handoff }) {
      const assembler = new Assembler(service, settings, sources, { ...service, shop, processors, handoff });
      const consult = consulting(service, assembler, settings.model);
      ask = asking(service, assembler, consult);
      return {
        ...conversing(service, assembler, consult, settings.model?.timeoutMs ?? 0),
        skills: sources.skills.filter((skill) => isOpenTo({ clearance: "none" }, skill)),
        offeringFor: (asker) => assembler.offeringFor(asker),
        async merchantTools(actor) {
          const asker = { ...MERCHANT, role: actor.role };
          const assembly = await assembler.assemble({ asker, contracts: [], actor });
          const registry = assembler.registryOf(assembly, asker);
          return staffTools(registry, assembly.withheld ?? [], service.backOffice.actingAs(actor));
        },
      };
    },
    async close() {
      await Promise.all([...sources.servers, sources.sql].map((each) => each?.close()));
    },
  };
}
