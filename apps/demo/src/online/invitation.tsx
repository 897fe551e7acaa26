import type { ReactNode } from 'react';
import { encode } from 'uqr';
import { CopyButton } from '../shell/copy-button.js';
import { roomQuery } from './game-server.js';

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

/** A room's link, and the ways to pass it on. */
export function Invitation({ room, status }: { room: string; status: string }): ReactNode {
  const link = new URL(roomQuery(room), location.href).href;
  const canShare = 'share' in navigator;
  // It rejects when the player closes the sheet.
  const share = (): Promise<void> =>
    navigator.share({ title: 'Roshambo', url: link }).catch(() => {});
  return (
    <section className="card board panel">
      <h2>Invite a friend</h2>
      {LOOPBACK.test(location.hostname) ? (
        <p>
          <span>Another device cannot open this link. Run </span>
          <code>npm start -- --host</code>
          <span>, and open its Network address.</span>
        </p>
      ) : (
        <p>The first person to open this link plays you.</p>
      )}
      <QrCode text={link} />
      <p className="address" translate="no">
        {link}
      </p>
      <div className="actions">
        {canShare && (
          <button className="button primary" onClick={share}>
            Share
          </button>
        )}
        <CopyButton text={link} label="Copy link" primary={!canShare} />
      </div>
      <p role="status">{status}</p>
    </section>
  );
}
