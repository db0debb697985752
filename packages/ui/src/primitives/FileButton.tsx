import type { ReactElement } from 'react';

export function FileButton({
  onFile,
  children,
}: {
  onFile(file: File): void;
  children: string;
}): ReactElement {
  return (
    <label className="button button-plain has-focus-visible:outline-3">
      {children}
      <input
        type="file"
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
