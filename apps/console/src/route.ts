// Where the console is, kept in the URL's fragment so that every view has a link and Back works.
import { useEffect, useState } from "preact/hooks";
import { type Query, withQuery } from "./api.ts";

export interface Route {
  page: string;
  query: Query;
}

export const linkTo = (page: string, query?: Query): string => `#/${withQuery(page, query)}`;

export function go(page: string, query?: Query): void {
  location.hash = linkTo(page, query);
}

function currentRoute(): Route {
  const [, page, query] = /^#\/([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  return { page: page || "overview", query: Object.fromEntries(new URLSearchParams(query)) };
}

export function useRoute(): Route {
  const [route, setRoute] = useState(currentRoute);
  useEffect(() => {
    const follow = (): void => setRoute(currentRoute());
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return route;
}
