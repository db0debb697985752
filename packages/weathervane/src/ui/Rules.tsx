import type { ReactElement } from 'react';

export function Rules(): ReactElement {
  return (
    <>
      <p>
        Every roof has a vane with eight positions. Bring them all onto the wind, in as few turns as par, or
        fewer.
      </p>
      <ul>
        <li>
          Turning a vane moves it one step clockwise. The figure beside its dial is how many steps it is
          short.
        </li>
        <li>It also moves each vane that it is linked to. Links are one-way, and they do not chain.</li>
        <li>A pinned vane, shown with a padlock, cannot be turned by hand, but links still move it.</li>
        <li>The order of turns never matters. Look for a vane that only one vane can move.</li>
      </ul>
      <p>
        Undo is free. A win in the fewest possible turns, without a hint, is a perfect game and earns a star.
      </p>
    </>
  );
}
