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
    session.addEventListener("ended", (event) => {
      const { code, message } = (event as CustomEvent<ApiError>).detail;
      const problem = code === "token_revoked" ? message : "Your session has ended. Sign in again.";
      setState((before) => (before?.shop ? { problem } : before));
    });
    enter().catch(({ code, message }: ApiError) =>
      setState({ problem: code === "unauthorized" ? undefined : message }),
    );
  }, []);

  if (!state) return null;
  if (!state.shop) return <SignIn problem={state.problem} onSignedIn={enter} />;
  return <Frame shop={state.shop} onSignedOut={() => setState({})} />;
}

render(<Console />, document.getElementById("app") as HTMLElement);
