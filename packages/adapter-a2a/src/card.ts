// The agent card: signed with the current key, and served in the shape of the caller's A2A version.
import { AgentCard, canonicalizeAgentCard } from "@a2a-js/sdk";
import { publicDocument, type Reply } from "@tillgate/adapter-kit";
import { type Exchange, PATHS, type Service, type SkillCard } from "@tillgate/operations";
import { a2aExtensionUri, RELEASES } from "@tillgate/protocol";
import { signDetached } from "@tillgate/signing";
import { requestedVersion, VERSIONS } from "./versions.ts";

export async function signedCard(service: Service, skills: readonly SkillCard[]): Promise<AgentCard> {
  const { business, publicUrl } = service;
  const card = AgentCard.fromJSON({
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
      extensions: RELEASES.map((release) => ({
        uri: a2aExtensionUri(release.version),
        description: `Universal Commerce Protocol ${release.version}`,
        params: { capabilities: service.profile(release).ucp.capabilities },
      })),
    },
    defaultInputModes: ["application/json", "text/plain"],
    defaultOutputModes: ["application/json", "text/plain"],
    skills: [
      ...service.contracts.map(({ name, title, description, resource }) => ({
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
  // The UCP profile is a JWK Set, so it serves as the card's key source.
  const header = { typ: "JOSE", jku: publicUrl + PATHS.profile };
  const signature = await signDetached(canonicalizeAgentCard(card), service.keys().current, header);
  return { ...card, signatures: [{ ...signature, header: undefined }] };
}

/** A caller that names no version also gets the members that 0.3 needs, so either generation can read the card. */
export function cardServer(card: AgentCard): (exchange: Exchange) => Reply {
  const json = AgentCard.toJSON(card) as object;
  const legacyMembers = {
    protocolVersion: "0.3.0",
    url: card.supportedInterfaces[0]?.url,
    preferredTransport: "JSONRPC",
  };
  const vary = { vary: "A2A-Version" };
  const current = publicDocument(json, vary);
  const combined = publicDocument({ ...json, ...legacyMembers }, vary);
  return (exchange) => (requestedVersion(exchange) === "0.3" ? combined : current)(exchange);
}
