// The agent card: signed with the current key, and served in the shape of the caller's A2A version.
import { AgentCard, canonicalizeAgentCard } from "@a2a-js/sdk";
import { publicDocument, type Reply } from "@tillgate/adapter-kit";
import { type Exchange, PATHS, type Service, type SkillCard } from "@tillgate/operations";
import { a2aExtensionUri, type JsonObject, releasesOf } from "@tillgate/protocol";
import { signDetached } from "@tillgate/signing";
import canonicalize from "canonicalize";
import { securityMembers } from "./card-security.ts";
import { requestedVersion, VERSIONS } from "./versions.ts";

function describe(service: Service, skills: readonly SkillCard[]): AgentCard {
  const { business, publicUrl } = service;
  return AgentCard.fromJSON({
    name: business.name,
    description:
      `Buy from ${business.name} through the Universal Commerce Protocol. Say what you want in words, or send a data part ` +
      '{"action": <the id of a skill tagged "ucp">, "id": ..., <resource>: ...}; the reply holds a2a.ucp.<resource>.',
    version: service.version,
    provider: { organization: business.name, url: publicUrl },
    supportedInterfaces: VERSIONS.map((protocolVersion) => ({
      url: publicUrl + PATHS.a2a,
      protocolBinding: "JSONRPC",
      protocolVersion,
    })),
    capabilities: {
      streaming: true,
      pushNotifications: false,
      extensions: releasesOf(business).served.map((release) => ({
        uri: a2aExtensionUri(release.version),
        description: `Universal Commerce Protocol ${release.version}`,
        params: { capabilities: service.profile(release).ucp.capabilities },
      })),
    },
    defaultInputModes: ["application/json", "text/plain"],
    defaultOutputModes: ["application/json", "text/plain"],
    skills: [
      ...service.contracts.filter(service.offers).map(({ name, title, description, resource }) => ({
        id: name,
        name: title,
        description,
        tags: ["ucp", resource],
      })),
      ...skills.map(({ slug, name, description, tags, examples }) => ({
        id: slug,
        name,
        description,
        tags: ["assistant", ...tags],
        examples,
        inputModes: ["text/plain"],
      })),
    ],
  });
}

/** Verifiers differ in what they take a card's content to be, and accept it if any one signature holds. */
async function signed(service: Service, document: JsonObject): Promise<JsonObject> {
  const payloads = new Set([
    // As it is served (A2A section 8.4.3).
    canonicalize(document) as string,
    // The SDK drops what 1.0 does not define, and all that is empty.
    canonicalizeAgentCard(document as unknown as AgentCard),
    // Of a card that its resolver has parsed, it drops the security schemes too.
    canonicalizeAgentCard(AgentCard.fromJSON(document)),
  ]);
  // The UCP profile is a JWK Set, so it serves as the card's key source.
  const header = { typ: "JOSE", jku: service.publicUrl + PATHS.profile };
  const key = service.keys().current;
  return { ...document, signatures: await Promise.all([...payloads].map((text) => signDetached(text, key, header))) };
}

export interface PublishedCard {
  card: AgentCard;
  serve(exchange: Exchange): Reply;
}

/** A caller that names no version also gets the members that 0.3 needs, so either generation can read the card. */
export async function publishCard(service: Service, skills: readonly SkillCard[]): Promise<PublishedCard> {
  const { publicUrl } = service;
  const shared = AgentCard.toJSON(describe(service, skills)) as JsonObject;
  const legacyMembers = { protocolVersion: "0.3.0", url: publicUrl + PATHS.a2a, preferredTransport: "JSONRPC" };
  const current = await signed(service, { ...shared, ...securityMembers(publicUrl, false) });
  const combined = await signed(service, { ...shared, ...securityMembers(publicUrl, true), ...legacyMembers });
  const vary = { vary: "A2A-Version" };
  const serveCurrent = publicDocument(current, vary);
  const serveCombined = publicDocument(combined, vary);
  return {
    card: AgentCard.fromJSON(current),
    serve: (exchange) => (requestedVersion(exchange) === "0.3" ? serveCombined : serveCurrent)(exchange),
  };
}
