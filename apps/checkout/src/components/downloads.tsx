// An order's downloads: a link for each file, or why there is none.
import type { DownloadView } from "@tillgate/protocol";
import type { JSX } from "preact";
import { say } from "../words.ts";
import { Section } from "./frame.tsx";

export function Downloads({ all }: { all: DownloadView[] }): JSX.Element | null {
  if (all.length === 0) return null;
  return (
    <Section title={say("page.downloads")}>
      <ul class="downloads">
        {all.map(({ line_id, name, state, url }) => (
          <li key={url ?? line_id}>
            {state === "available" ? (
              <a class="button" href={url} rel="noreferrer">
                {say("page.download.get", { name })}
              </a>
            ) : (
              <>
                <span class="title">{name}</span>
                <span class="hint">{say(`page.download.${state}`)}</span>
              </>
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}
