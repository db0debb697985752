import { t } from '@lingui/core/macro';
import { Alert, Button, PageFrame } from '@parlour/ui';
import { Component, type ReactElement, type ReactNode } from 'react';

export function Stopped({
  title,
  lead,
  children,
}: {
  title: string;
  lead: string;
  children: string;
}): ReactElement {
  return (
    <PageFrame title={title} lead={lead}>
      <div className="grid max-w-xl justify-items-start gap-4">
        <Alert>{children}</Alert>
        {/* A reload, because a browser never fetches again a module that has once failed. */}
        <Button look="primary" icon="restart" onClick={() => location.reload()}>
          {t`Try again`}
        </Button>
      </div>
    </PageFrame>
  );
}

/** Keeps one page's fault from taking the rest down. */
export class CrashBoundary extends Component<{ title: string; children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: unknown): { error: Error } {
    return { error: error instanceof Error ? error : new Error(String(error)) };
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (!error) return this.props.children;
    return (
      <Stopped
        title={t`Something went wrong`}
        lead={t`Your progress is saved, and the other games still work.`}
      >
        {t`${this.props.title} stopped: ${error.message}`}
      </Stopped>
    );
  }
}
