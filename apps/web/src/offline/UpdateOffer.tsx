import { Button, focusGameArea, useStore } from '@parlour/ui';
import type { ReactNode } from 'react';
import { pendingUpdate } from './register.ts';

export function UpdateOffer(): ReactNode {
  const update = useStore(pendingUpdate);
  if (!update) return null;

  function putOff(): void {
    pendingUpdate.write(null);
    focusGameArea();
  }
  return (
    <aside
      aria-label="Update"
      className="card fixed bottom-2 left-2 z-20 flex max-w-[calc(100vw-1rem)] items-center gap-2 p-2 pl-4 text-sm shadow-lg"
    >
      <p role="alert">A new version is ready.</p>
      <Button look="primary" onClick={update}>
        Update
      </Button>
      <Button onClick={putOff}>Later</Button>
    </aside>
  );
}
