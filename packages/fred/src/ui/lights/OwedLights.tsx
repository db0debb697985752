import type { Loan } from '@parlour/lights';
import { announce, Button, useStore } from '@parlour/ui';
import type { ReactNode } from 'react';
import { loans } from './loans.ts';

/** Says which hubs are still owed a restore, and lets the player give one up. */
export function OwedLights({ onGivenUp }: { onGivenUp(): void }): ReactNode {
  function giveUp(loan: Loan): void {
    loans.update((all) => all.filter(({ hub }) => hub.address !== loan.hub.address));
    onGivenUp();
    announce('Parlour will leave those lights as they are.');
  }

  return useStore(loans).map((loan) => {
    const { kind, address, token } = loan.hub;
    const next =
      kind === 'wled' || token
        ? 'Parlour keeps what it needs for that, and tries whenever it is open.'
        : 'Connect with a new token, and Parlour will do that.';
    return (
      <div key={kind + address} className="grid gap-2 border-t border-line pt-4">
        <p className="text-sm wrap-anywhere">{`Lights at ${new URL(address).host} have yet to be put back. ${next}`}</p>
        <Button onClick={() => giveUp(loan)}>Leave them as they are</Button>
      </div>
    );
  });
}
