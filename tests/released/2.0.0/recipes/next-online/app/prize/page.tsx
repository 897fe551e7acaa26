// app/prize/page.tsx
import { OnlineGame } from '@roshambo/online';
import '@roshambo/ui/styles.css';
import { headers } from 'next/headers';
import { userIdOf } from '../shop';
import { prizeOf } from './server';

export default async function Prize() {
  const user = userIdOf(await headers());
  if (!user) return <p>Sign in to play.</p>;
  const { room, outcome } = await prizeOf(user);
  if (!room) return <p>{outcome.coupon ? `Your coupon: ${outcome.coupon}` : 'No prize.'}</p>;
  return (
    <>
      <OnlineGame server="/prize/api" room={room} />
      <a href="/prize">Claim your prize</a>
    </>
  );
}
