// Starts the console, and shows the sign-in form whenever there is no session.
import type { ShopView } from "@tillgate/admin-api";
import { type JSX, render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type ApiError, get, session } from "./api.ts";
import { Frame } from "./components/frame.tsx";
import { SignIn } from "./pages/sign-in.tsx";

function Console(): JSX.Element | null {
  const [state, setState] = useState<{ shop?: ShopView; problem?: string }>();
  const enter = async (): Promise<void> => setState({ shop: await get<ShopView>("shop") });

  useEffect(() => {
    session.addEventListener("ended", () =>
      setState((before) => (before?.shop ? { problem: "Your session has ended. Sign in again." } : before)),
    );
    enter().catch(({ status, message }: ApiError) => setState({ problem: status === 401 ? undefined : message }));
  }, []);

  if (!state) return null;
  if (!state.shop) return <SignIn problem={state.problem} onSignedIn={enter} />;
  return <Frame shop={state.shop} onSignedOut={() => setState({})} />;
}

render(<Console />, document.getElementById("app") as HTMLElement);
