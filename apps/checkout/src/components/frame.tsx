// What is around every page: the merchant's name, links and legal details.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { PageKey } from "../boot.ts";
import { usePage } from "../context.ts";
import { say } from "../words.ts";

interface LinkProps {
  url: string;
  class?: string;
  children: ComponentChildren;
}

/** A link away from the page. An embedded page never follows one itself. */
export function ExternalLink({ url, children, class: style }: LinkProps): JSX.Element {
  const { host } = usePage();
  const [remark, setRemark] = useState<string>();
  if (!/^https?:/.test(url)) return <span>{children}</span>;

  function open(event: Event): void {
    if (!host) return;
    event.preventDefault();
    if (host.handles("window.open")) host.openWindow(url).catch(() => setRemark(say("page.host.link_refused")));
    else setRemark(say("page.host.open_link", { url }));
  }
  return (
    <>
      <a href={url} class={style} target="_blank" rel="noreferrer" onClick={open}>
        {children}
      </a>
      {remark && (
        <span class="hint" role="status">
          {remark}
        </span>
      )}
    </>
  );
}

export function Frame({ children }: { children: ComponentChildren }): JSX.Element {
  const { name, logo, links, legal } = usePage().boot.merchant;
  return (
    <>
      <header class="masthead">
        <div>
          {logo && <img src={logo} alt="" />}
          <span>{name}</span>
        </div>
      </header>
      {children}
      <footer>
        {links.map(({ type, url, title }) => (
          <ExternalLink key={type} url={url}>
            {title}
          </ExternalLink>
        ))}
        {legal.length > 0 && (
          <ul class="legal">
            {legal.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        )}
      </footer>
    </>
  );
}

/** A heading that takes the focus, so that a screen reader says what has become of the page. */
export function Outcome({ children }: { children: ComponentChildren }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (document.hasFocus()) heading.current?.focus();
  }, []);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {children}
    </h1>
  );
}

export function Notice({ title, text }: { title: string; text: string }): JSX.Element {
  return (
    <main class="closed">
      <Outcome key={title}>{title}</Outcome>
      <p>{text}</p>
    </main>
  );
}

export function Closed({ title, text }: { title: PageKey; text: PageKey }): JSX.Element {
  return <Notice title={say(title)} text={say(text)} />;
}

/** What the buyer must see to, where there is no field to mark. It takes the focus when they try to pay. */
export function Attention({ children }: { children: string | undefined }): JSX.Element {
  return (
    <p class="field-error" role="alert" tabIndex={-1} data-needs-attention={children}>
      {children}
    </p>
  );
}

export function Section({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
