import { announce, Button } from '@parlour/ui';
import { useState, type ReactElement } from 'react';
import type { Sheet } from '../../rules/play/draft.ts';
import { keepBoard, myBoards } from '../library/myBoards.ts';

export function KeepForm({ sheet, close }: { sheet: Sheet; close(): void }): ReactElement {
  const [name, setName] = useState(sheet.name);
  const fallback = `Board ${myBoards.read().length + 1}`;
  return (
    <form
      className="flex items-end gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        const kept = { ...sheet, name: name.trim() || fallback };
        keepBoard(kept);
        close();
        announce(`“${kept.name}” is in My boards.`, { sound: 'good' });
      }}
    >
      <label className="caption grid flex-1 gap-1">
        Name
        <input
          data-autofocus
          className="field"
          maxLength={60}
          placeholder={fallback}
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
      </label>
      <Button type="submit" look="primary">
        Keep
      </Button>
    </form>
  );
}
