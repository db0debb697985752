import { useMemo, type ReactElement } from 'react';
import { encode } from 'uqr';

/** The blank modules round a code that the standard asks for. */
const QUIET_ZONE = 4;

/** A denser code is too fine for a camera to read. */
export const LONGEST_IN_CODE = 2300;

interface QrCodeProps {
  /** At most 2,953 bytes, which is all that a QR code holds. */
  text: string;
  label: string;
}

/** A rectangle for each run of dark modules in a row. */
function pathOf(rows: boolean[][]): string {
  let path = '';
  rows.forEach((row, y) =>
    row.forEach((isDark, x) => {
      if (!isDark || row[x - 1]) return;
      const length = row.indexOf(false, x) - x;
      path += `M${x} ${y}h${length}v1h-${length}z`;
    }),
  );
  return path;
}

/** Dark on white in both themes, as cameras expect. It is as wide as what holds it. */
export function QrCode({ text, label }: QrCodeProps): ReactElement {
  const { size, path } = useMemo(() => {
    const code = encode(text, { border: QUIET_ZONE, boostEcc: true });
    return { size: code.size, path: pathOf(code.data) };
  }, [text]);
  return (
    <svg
      className="qr-code"
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      style={{ display: 'block' }}
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  );
}
