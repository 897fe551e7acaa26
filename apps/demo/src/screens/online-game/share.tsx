import type { ReactNode } from 'react';
import { encode } from 'uqr';

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/;

function QrCode({ text }: { text: string }): ReactNode {
  const { size, data } = encode(text, { border: 3 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg
      className="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="The link as a QR code"
    >
      <path d={squares.join('')} />
    </svg>
  );
}

/** The ways to pass a link on, besides copying it. */
export function Share({ link }: { link: string }): ReactNode {
  // It rejects when the player closes the sheet.
  const share = (): Promise<void> =>
    navigator.share({ title: 'Roshambo', url: link }).catch(() => {});
  return (
    <>
      {'share' in navigator && (
        <button className="button" onClick={share}>
          Share
        </button>
      )}
      <QrCode text={link} />
      {LOOPBACK.test(location.hostname) && (
        <small className="hint">
          <span>Another device cannot open this link. Run </span>
          <code>npm start -- --host</code>
          <span>, and open its Network address.</span>
        </small>
      )}
    </>
  );
}
