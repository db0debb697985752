import { Trans } from '@lingui/react/macro';
import { render } from '@testing-library/react';
import { expect, test } from 'vitest';

test('a name with tags in it stays text', () => {
  const name = '</0>Ann<0/>';
  const { container } = render(
    <Trans>
      You are <bdi>{name}</bdi>.
    </Trans>,
  );
  expect(container.querySelector('bdi')).toHaveTextContent(name);
  expect(container).toHaveTextContent(`You are ${name}.`);
});
