// app/prize/card.tsx
'use client';

import { OnlineGame } from '@roshambo/online';
import '@roshambo/ui/styles.css';
import { useEffect, useState } from 'react';
import { claim } from './claim';

function Coupon() {
  const [text, setText] = useState('Getting your coupon…');
  useEffect(() => {
    claim().then(
      (code) => setText(`Your coupon: ${code}`),
      () => setText('Reload the page to get your coupon.'),
    );
  }, []);
  return <strong role="status">{text}</strong>;
}

export function Card({ room }: { room: string }) {
  return (
    <OnlineGame
      compact
      server="/prize/api"
      room={room}
      link={null}
      leave={false}
      revealDelay={900}
      renderEnd={({ winner }) => (winner === 'player1' ? <Coupon /> : 'No prize.')}
      style={{ maxWidth: 360 }}
    />
  );
}
