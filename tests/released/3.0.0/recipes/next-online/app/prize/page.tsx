// app/prize/page.tsx
import { headers } from 'next/headers';
import { userIdOf } from '../shop';
import { Card } from './card';
import { roomOf, server } from './server';

export default async function Prize() {
  const user = userIdOf(await headers());
  if (!user) return <p>Sign in to play.</p>;
  const terms = { opponent: 'random', bestOf: 3, rematch: false };
  const room = await server.createRoom({ id: roomOf(user), players: [user], ...terms });
  return <Card room={room} />;
}
