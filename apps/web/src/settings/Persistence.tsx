import { announce, Button } from '@parlour/ui';
import { useEffect, useState, type ReactElement } from 'react';

export function Persistence(): ReactElement {
  const [isKept, setKept] = useState(false);
  useEffect(() => void navigator.storage?.persisted?.().then(setKept), []);

  async function ask(): Promise<void> {
    const granted = (await navigator.storage?.persist?.()) ?? false;
    setKept(granted);
    announce(
      granted
        ? 'The browser will keep your data.'
        : 'The browser said no. Installing Parlour or bookmarking it usually helps.',
    );
  }

  return (
    <>
      <p className="min-h-10 text-sm text-muted">
        {isKept
          ? 'This browser has promised to keep your data until you clear it.'
          : 'This browser may clear your data when it runs short of room.'}
      </p>
      <Button className="justify-self-start" onClick={() => void ask()}>
        Ask it to keep my data
      </Button>
    </>
  );
}
