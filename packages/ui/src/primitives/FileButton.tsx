import type { ReactElement } from 'react';

export function FileButton({
  onFile,
  accept,
  children,
}: {
  onFile(file: File): void;
  /** `image/*` opens a phone's photo picker. */
  accept?: string;
  children: string;
}): ReactElement {
  return (
    <label className="button button-plain has-focus-visible:outline-3">
      {children}
      <input
        type="file"
        accept={accept}
        className="sr-only"
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onFile(file);
          // Cleared, so that choosing the same file again counts.
          target.value = '';
        }}
      />
    </label>
  );
}
