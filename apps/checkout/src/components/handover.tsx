// Where goods that have been bought go, or are picked up.
import type { PostalAddress } from "@tillgate/protocol";
import type { JSX } from "preact";
import { type Counted, listOf } from "../quantities.ts";
import { say } from "../words.ts";
import { WrittenAddress } from "./address.tsx";
import { Section } from "./frame.tsx";

export interface Handover {
  id: string;
  type: string;
  address?: PostalAddress;
  /** The option, or the location's name. */
  description?: string;
  lines: Counted[];
}

export function Handovers({ all }: { all: Handover[] }): JSX.Element {
  const isSplit = all.length > 1;
  const shown = all.filter(({ type }) => type !== "digital");
  return (
    <>
      {shown.map(({ id, type, address, description, lines }) => (
        <Section key={id} title={say(type === "pickup" ? "page.pickup_at" : "page.shipping_to")}>
          {type === "pickup" && <p>{description}</p>}
          {address && <WrittenAddress address={address} />}
          {type !== "pickup" && <p class="hint">{description}</p>}
          {isSplit && <p class="hint">{listOf(lines)}</p>}
        </Section>
      ))}
    </>
  );
}
