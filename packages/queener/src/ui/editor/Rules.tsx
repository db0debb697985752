import type { ReactElement } from 'react';

export default function Rules(): ReactElement {
  return (
    <>
      <p>
        Choose a region, then click or drag to paint it. A board needs as many regions as it has rows, and
        every cell painted. A region may be in several pieces.
      </p>
      <p>
        After each change the verdict says whether there is no solution, one or several. Where there are
        several, two are shown: giving a numbered queen’s cell to another region often removes that one.
      </p>
      <p>
        “Make it unique” proposes a few changes that leave one solution. Lock the cells that make your
        picture, and it leaves them alone.
      </p>
      <p>
        Paste a board or drop a file anywhere on the page to edit it. Every draft is saved as you work, and
        listed in My boards.
      </p>
    </>
  );
}
