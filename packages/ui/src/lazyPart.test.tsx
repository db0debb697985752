import { cleanup, render, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { lazyPart } from './lazyPart.tsx';

afterEach(cleanup);

const greeting = { default: ({ name }) => <p>Hello, {name}</p> };

test('is drawn once it has arrived, and at once from then on', async () => {
  const Greeting = lazyPart(async () => greeting);
  const { container, unmount } = render(<Greeting name="Fred" />);
  expect(container.textContent).toBe('');
  await screen.findByText('Hello, Fred');
  unmount();
  expect(render(<Greeting name="Ada" />).container.textContent).toBe('Hello, Ada');
});

test('a part that cannot be fetched says so, harms nothing beside it, and is tried again', async () => {
  const Greeting = lazyPart(vi.fn().mockRejectedValueOnce(new Error('offline')).mockResolvedValue(greeting));
  const { unmount } = render(
    <main>
      <Greeting name="Fred" />
    </main>,
  );
  expect((await screen.findByRole('alert')).textContent).toContain('could not be loaded');
  expect(screen.queryByRole('main')).not.toBeNull();
  unmount();
  render(<Greeting name="Fred" />);
  await screen.findByText('Hello, Fred');
});
