// app/play/page.tsx
'use client';

import { createRoom, OnlineGame } from '@roshambo/online';
import '@roshambo/ui/styles.css';
import { useRouter } from 'next/navigation';
import { use, useState } from 'react';

const server = '/api/game';

export default function Play({ searchParams }: { searchParams: Promise<{ room?: string }> }) {
  const { room } = use(searchParams);
  const router = useRouter();
  const [error, setError] = useState<Error>();
  if (room) return <OnlineGame server={server} room={room} revealDelay={900} />;

  const invite = () =>
    createRoom({ server, bestOf: 3 }).then((id) => router.push(`?room=${id}`), setError);
  return (
    <>
      <button onClick={invite}>Invite a friend</button>
      {error && <p role="alert">{error.message}</p>}
    </>
  );
}
