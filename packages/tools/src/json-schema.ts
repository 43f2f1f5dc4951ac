// Checks arguments against a JSON Schema, and finds the fields behind the validator's errors.
import { dereference, type OutputUnit, type Schema, validate } from "@cfworker/json-schema";
import { expectation, type Finding, locate, NO_SUCH_FIELD } from "./issues.ts";

type Lookup = ReturnType<typeof dereference>;

/** Keywords whose error only says that the errors after it exist. */
const WRAPPER = /^(\$\w+|allOf|if|dependentSchemas|(pattern|prefix|additional|unevaluated)?(properties|items))$/i;

const segments = (pointer: string): string[] =>
  pointer
    .split("/")
    .slice(1)
    .map((part) => decodeURIComponent(part).replaceAll("~1", "/").replaceAll("~0", "~"));

/** Takes the schema as JSON, because the validator annotates its copy. Throws if it could not be applied. */
export function compileJsonSchema(text: string): (args: unknown) => Finding[] {
  /*! Includes @cfworker/json-schema. Copyright (c) 2020 Jeremy Danyow. MIT License: see NOTICE in @tillgate/tools. */
  const schema: Schema = JSON.parse(text);
  // The default base is the page's address, which may hold a secret and would show in messages.
  const lookup: Lookup = dereference(schema, undefined, new URL("https://tool.invalid/"));
  for (const part of Object.values(lookup)) {
    if (typeof part === "boolean") continue;
    if (part.$ref && lookup[`${part.__absolute_ref__}`] === undefined) throw new Error(`${part.$ref} leads nowhere.`);
    if (part.$dynamicRef) throw new Error("$dynamicRef is not supported.");
    for (const pattern of [part.pattern ?? "", ...Object.keys(part.patternProperties ?? {})]) new RegExp(pattern, "u");
  }

  const follow = (node: Schema | undefined): Schema | undefined => lookup[`${node?.__absolute_ref__}`] as Schema;
  const schemaAt = (path: string[]): Schema | undefined =>
    path.reduce<Schema | undefined>((node, key) => (key === "$ref" ? follow(node) : node?.[key]), schema);

  function explain(args: unknown, errors: OutputUnit[]): Finding[] {
    const findings: Finding[] = [];
    for (let index = 0; index < errors.length; index++) {
      const { keyword, keywordLocation, instanceLocation, error } = errors[index] as OutputUnit;
      if (WRAPPER.test(keyword)) continue;
      const path = segments(instanceLocation);
      if (keyword === "false") {
        findings.push({ path, expected: NO_SUCH_FIELD });
        continue;
      }
      const owner = schemaAt(segments(keywordLocation).slice(0, -1));
      const causes: OutputUnit[] = [];
      while (errors[index + 1]?.keywordLocation.startsWith(`${keywordLocation}/`))
        causes.push(errors[++index] as OutputUnit);

      if (keyword === "required" || keyword === "dependentRequired" || keyword === "dependencies") {
        // Only the message names the field.
        const name = /not have (?:required property )?"(.*)"\.$/s.exec(error)?.[1];
        const property = owner?.properties?.[`${name}`] as Schema | undefined;
        const expected = expectation("type", property?.type ?? follow(property)?.type ?? "a value");
        findings.push(...(name === undefined ? explain(args, causes) : [{ path: [...path, name], expected }]));
      } else if (keyword === "propertyNames") {
        for (const { path } of explain(args, causes)) findings.push({ path, expected: "another field name" });
      } else if ((keyword === "anyOf" || keyword === "oneOf") && !/\([1-9]\d* matches/.test(error)) {
        const branches = (owner?.[keyword] ?? []).map((_, branch) =>
          causes.filter((cause) => cause.keywordLocation.startsWith(`${keywordLocation}/${branch}/`)),
        );
        for (const finding of explainUnion(args, instanceLocation, branches)) findings.push(finding);
      } else {
        findings.push({ path, expected: expectation(keyword, owner?.[keyword]), wrongType: keyword === "type" });
      }
    }
    return findings;
  }

  /** If type and discriminator leave one branch, the caller meant that one. Otherwise the union is the finding. */
  function explainUnion(args: unknown, location: string, branches: OutputUnit[][]): Finding[] {
    const rulesOut = ({ keyword, instanceLocation }: OutputUnit): boolean =>
      keyword === "const" || (keyword === "type" && instanceLocation === location);
    const [meant, ...others] = branches.filter((errors) => errors.length && !errors.some(rulesOut));
    if (meant && !others.length) return explain(args, meant);
    const path = segments(location);
    const firsts = branches.flatMap((errors) => explain(args, errors).slice(0, 1));
    const options = firsts.map((first) =>
      first.path.length > path.length ? `${first.expected} in ${locate(args, first.path).field}` : first.expected,
    );
    const wrongType = firsts.every((first) => first.wrongType && first.path.length === path.length);
    return [{ path, expected: [...new Set(options)].join(" or ") || NO_SUCH_FIELD, wrongType }];
  }

  return (args) => {
    const { errors } = validate(args, schema, "2020-12", lookup, false);
    // A `false` schema's error has no place in the schema. It belongs under the error before it.
    errors.forEach((error, index) => {
      if (error.keyword === "false") error.keywordLocation = `${errors[index - 1]?.keywordLocation}/false`;
    });
    const findings = explain(args, errors);
    // Wording must never turn a refusal into a pass.
    return errors.length && !findings.length ? [{ path: [], expected: "arguments that match the schema" }] : findings;
  };
}
