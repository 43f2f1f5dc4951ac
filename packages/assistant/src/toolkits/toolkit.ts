// A toolkit makes the tools of one category, for one call.
import type { Actor, BackOffice, Catalog } from "@tillgate/operations";
import type { Contract } from "@tillgate/protocol";
import type { Asker } from "../access.ts";
import type { Diagnostics } from "../diagnostics.ts";
import type { FactSources } from "../facts/index.ts";
import type { OperationRunner } from "../operation-runner.ts";
import type { MerchantSources } from "../sources.ts";
import type { AnyAssistantTool } from "../tool.ts";

/** What the tools are assembled for. */
export interface CallContext {
  asker: Asker;
  /** The operations that this caller may be helped with. */
  contracts: readonly Contract[];
  /** Absent where tools are only listed, and for the merchant. */
  runner?: OperationRunner;
  /** For the audit log, when the merchant is the one who calls. */
  actor?: Actor;
  /** Present where the caller can be asked something in return. */
  onQuestion?(question: string): void;
}

export interface ToolkitContext extends CallContext {
  /** Its bases are only those that the caller may see. */
  sources: MerchantSources;
  /** Absent unless the caller may search it. */
  catalog?: Catalog;
  /** Absent unless the caller may ask for them. */
  facts?: FactSources;
  backOffice: BackOffice;
  diagnostics: Diagnostics;
}

export type Toolkit = (context: ToolkitContext) => AnyAssistantTool[];
