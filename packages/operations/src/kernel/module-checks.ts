// Finds the mistakes in a set of modules that would otherwise show only as a feature that does nothing.
import type { CapabilityModule } from "./module.ts";

const REVERSE_DOMAIN = /^[a-z][a-z0-9]*(\.[a-z][a-z0-9_]*)+$/;
/** A timer that is set for longer fires at once. */
const LONGEST_PAUSE_MS = 24 * 86_400_000;

function assertUnique(what: string, names: string[]): void {
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated !== undefined) throw new Error(`The ${what} "${repeated}" is defined twice.`);
}

export function assertSound(modules: readonly CapabilityModule[]): void {
  const names = modules.map(({ name }) => name);
  assertUnique("capability", names);
  for (const {
    name,
    version,
    schema,
    extends: parents = [],
    operations = [],
    extensions = {},
    backgroundJobs = [],
  } of modules) {
    if (!REVERSE_DOMAIN.test(name))
      throw new Error(`The capability "${name}" needs a name such as com.example.gift_wrap.`);
    if (!name.startsWith("dev.ucp.") && !(version && schema)) {
      throw new Error(`The capability "${name}" needs a version and the URL of its schema.`);
    }
    if (parents.length > 0 && !parents.some((parent) => names.includes(parent))) {
      throw new Error(`The capability "${name}" extends nothing that is installed.`);
    }
    const unlisted = Object.keys(extensions).find((parent) => !parents.includes(parent));
    if (unlisted) throw new Error(`The capability "${name}" adds to "${unlisted}", which its "extends" must list.`);
    if (!backgroundJobs.every(({ everyMs }) => everyMs >= 1 && everyMs <= LONGEST_PAUSE_MS)) {
      throw new Error(`Each job of "${name}" needs an everyMs of up to 24 days.`);
    }
    const stray = operations.find(({ contract }) => contract.capability !== name);
    if (stray) throw new Error(`The operation "${stray.contract.name}" must name "${name}" as its capability.`);
  }
  const contracts = modules.flatMap(({ operations = [] }) => operations.map(({ contract }) => contract));
  assertUnique(
    "operation",
    contracts.map(({ name }) => name),
  );
  assertUnique(
    "route",
    contracts.flatMap(({ route }) => (route ? [`${route.method} ${route.path}`] : [])),
  );
}
