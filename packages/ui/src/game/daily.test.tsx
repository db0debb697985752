import { i18n } from '@parlour/play/language';
import { fireEvent, render, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { DailyResultButton } from './daily.tsx';

test('in Arabic, a copied result keeps its date apart from the game’s name', ({ onTestFinished }) => {
  const { locale } = i18n;
  onTestFinished(() => i18n.activate(locale));
  i18n.loadAndActivate({ locale: 'ar', messages: {} });
  const writeText = vi.spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
  render(
    <DailyResultButton
      game="island"
      title="الجزيرة"
      day="2026-03-07"
      result={{ score: 4 }}
      describe={() => '0:04'}
    />,
  );
  fireEvent.click(screen.getByRole('button', { name: 'Copy result' }));
  expect(writeText.mock.calls[0][0].split('\n')[0]).toBe(
    'Parlour · \u2068الجزيرة\u2069 · \u20662026-03-07\u2069',
  );
});
