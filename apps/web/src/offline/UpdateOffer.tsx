import { Button } from '@parlour/ui';
import type { ReactElement } from 'react';

export function UpdateOffer({ onUpdate, onLater }: { onUpdate(): void; onLater(): void }): ReactElement {
  return (
    <aside
      aria-label="Update"
      className="card fixed bottom-2 left-2 z-20 flex max-w-[calc(100vw-1rem)] items-center gap-2 p-2 pl-4 text-sm shadow-lg"
    >
      <p role="alert">A new version is ready.</p>
      <Button look="primary" onClick={onUpdate}>
        Update
      </Button>
      <Button onClick={onLater}>Later</Button>
    </aside>
  );
}
