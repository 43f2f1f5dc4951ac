// What is around every page: the merchant's name, and their links.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { usePage } from "../context.ts";

export const sentence = (name: string): string =>
  name.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());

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
    if (host.handles("window.open")) host.openWindow(url).catch(() => setRemark("The app did not open this link."));
    else setRemark(`Open this in your browser: ${url}`);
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
  const { name, logo, links } = usePage().boot.merchant;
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
            {title ?? sentence(type)}
          </ExternalLink>
        ))}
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

export function Closed({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <main class="closed">
      <Outcome key={title}>{title}</Outcome>
      <p>{children}</p>
    </main>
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
