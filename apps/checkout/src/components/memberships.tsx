// The buyer's memberships and the points that they earn, and the way on from a claim that nobody has verified.
import type { JSX } from "preact";
import type { Basket } from "../boot.ts";
import type { Edit } from "../session/requests.ts";
import type { Session } from "../session/session.ts";
import { say } from "../words.ts";
import { Problem } from "./problem.tsx";

const rescinding =
  (claim: string): Edit["apply"] =>
  (request) => {
    const claims = request.context?.eligibility as string[] | undefined;
    request.context = { ...request.context, eligibility: claims?.filter((each) => each !== claim) };
  };

interface Props {
  basket: Basket;
  /** Absent once the sale is over. */
  session?: Session;
  isLocked?: boolean;
}

export function Memberships({ basket, session, isLocked }: Props): JSX.Element {
  return (
    <>
      {Object.entries(basket.loyalty ?? {}).map(([claim, { name, tiers, display_id, rewards, provisional }]) => (
        <div key={claim} class="membership">
          <b>{[name, tiers?.[0]?.name].filter(Boolean).join(" · ")}</b>
          <span class="hint">{provisional ? say("page.loyalty.provisional") : display_id}</span>
          {rewards?.map(
            ({ currency: { name, decimal_places = 0 }, earning_forecast: forecast }) =>
              forecast && (
                <p key={name}>{say("page.loyalty.earns", { name, count: forecast.amount / 10 ** decimal_places })}</p>
              ),
          )}
          {provisional && session && (
            <>
              <button
                type="button"
                disabled={isLocked}
                data-needs-attention={basket.status && true}
                onClick={() => session.edit(`claim.${claim}`, { apply: rescinding(claim) })}
              >
                {say("page.loyalty.go_without")}
              </button>
              <Problem session={session} control={`claim.${claim}`} />
            </>
          )}
        </div>
      ))}
    </>
  );
}
