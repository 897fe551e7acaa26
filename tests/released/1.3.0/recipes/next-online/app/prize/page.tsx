// app/prize/page.tsx
import { OnlineGame } from '@roshambo/online';
import '@roshambo/ui/styles.css';
import { headers } from 'next/headers';
import { outcomeOf, userIdOf } from '../shop';
import { roomOf } from './server';

export default async function Prize() {
  const user = userIdOf(await headers());
  if (!user) return <p>Sign in to play.</p>;
  const outcome = await outcomeOf(user);
  if (outcome) return <p>{outcome.coupon ? `Your coupon: ${outcome.coupon}` : 'No prize.'}</p>;
  return (
    <>
      <OnlineGame server="/prize/api" room={await roomOf(user)} />
      <a href="/prize">Claim your prize</a>
    </>
  );
}
