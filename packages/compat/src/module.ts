// A merchant's module, with the members of version 1 that it may still use.
import type {
  Call as CoreCall,
  CapabilityModule as CoreModule,
  Operation as CoreOperation,
  Failure,
} from "@tillgate/operations";
import { type Contract, completeCheckout, type JsonObject } from "@tillgate/protocol";
import { moduleRuntime, type Runtime } from "./runtime.ts";
import { liftSession, type SessionExtension } from "./session.ts";

export interface Call<Input = unknown> extends CoreCall<Input> {
  runtime: Runtime;
}

export interface Operation<Input = unknown, Output = unknown> extends Omit<CoreOperation<Input, Output>, "handle"> {
  handle(call: Call<Input>): Promise<Output | Failure>;
}

export function implement<Input, Output>(
  contract: Contract<Input, Output>,
  handle: (call: Call<Input>) => Promise<NoInfer<Output> | Failure>,
): Operation<Input, Output> {
  return { contract, handle };
}

export interface CapabilityModule extends Omit<CoreModule, "operations"> {
  operations?: readonly Operation[];
  /** One extension for all that it `extends`, which sees one destination. `extensions` can do more. */
  session?: SessionExtension;
  /** @deprecated Use `sign`. */
  seal?(answer: JsonObject, runtime: Runtime): Promise<JsonObject>;
}

export function liftModule(module: CapabilityModule): CoreModule {
  const { session, seal } = module;
  const lifted = session && liftSession(session);
  const extensions = lifted && Object.fromEntries((module.extends ?? []).map((parent) => [parent, lifted]));
  const changes: Pick<CoreModule, "extensions" | "operations" | "sign"> = {
    extensions: extensions ? { ...extensions, ...module.extensions } : module.extensions,
    operations: module.operations?.map((operation) => ({
      // Over A2A, a module's operation reads a keyed `payment` as a completion does, unless it says otherwise.
      contract: { fromKeyedMembers: completeCheckout.fromKeyedMembers, ...operation.contract },
      stagesOnly: operation.stagesOnly,
      handle: (call) => operation.handle({ ...call, runtime: moduleRuntime(call.runtime) }),
    })),
    sign:
      module.sign?.bind(module) ?? (seal && ((answer, runtime) => seal.call(module, answer, moduleRuntime(runtime)))),
  };
  // By name, because a module may be an instance of a class.
  const { name, version, spec, schema, config, envelope, needsProfile, routes, jobs } = module;
  return {
    name,
    extends: module.extends,
    version,
    spec,
    schema,
    config,
    envelope,
    needsProfile,
    routes,
    jobs,
    ...changes,
  };
}
