// The policies of a line, or of the whole order. Nothing here can be folded away or dismissed.
import type { Message, PolicyMembers } from "@tillgate/protocol";
import type { JSX } from "preact";
import { say } from "../words.ts";
import { ExternalLink } from "./frame.tsx";

export const isDisclosure = ({ presentation }: Message): boolean => presentation === "disclosure";

const LINE = /^\$\.line_items\[(\d+)]/;

/** Without `line`, those that belong to none. */
export function Policies({ of, line }: { of: PolicyMembers; line?: number }): JSX.Element {
  const isHere = (path = ""): boolean => LINE.exec(path)?.[1] === line?.toString();
  const disclosures = of.messages?.filter((each) => isDisclosure(each) && isHere(each.path)) ?? [];
  const policies = of.policies?.filter(({ applies_to = [""] }) => applies_to.some(isHere)) ?? [];
  const link = (url?: string) => url && <ExternalLink url={url}>{say("page.policy.more")}</ExternalLink>;
  return (
    <>
      {disclosures.map(({ code, content, image_url, url }) => (
        <p key={code} class="policy disclosure">
          {image_url && <img src={image_url} alt="" />}
          {content} {link(url)}
        </p>
      ))}
      {policies.map(({ type, description: { plain }, url }) => {
        const kind = /^dev\.ucp\.shopping\.policy\.(return|warranty)$/.exec(type)?.[1] as "return" | "warranty";
        return (
          !disclosures.some(({ content }) => content === plain) && (
            <p key={type} class="policy">
              {kind && <strong>{say(`page.policy.${kind}`)} </strong>}
              {plain} {!disclosures.some((each) => each.url === url) && link(url)}
            </p>
          )
        );
      })}
    </>
  );
}
