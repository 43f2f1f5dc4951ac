// The top of a page. It takes the focus, so that a screen reader announces the page and Tab starts there.
import type { ShopView } from "@tillgate/admin-api";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Query } from "../api.ts";

export interface PageProps {
  shop: ShopView;
  query: Query;
}

interface Props {
  title: string;
  about?: ComponentChildren;
  children?: ComponentChildren;
}

export function Heading({ title, about, children }: Props): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    document.title = `${title} · Tillgate`;
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [title]);
  return (
    <div class="heading">
      <div>
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {about && <p class="muted">{about}</p>}
      </div>
      {children && <div class="row">{children}</div>}
    </div>
  );
}
