// app/prize/claim.ts
'use server';

import { headers } from 'next/headers';
import { couponFor, userIdOf } from '../shop';
import { roomOf, server } from './server';

export async function claim() {
  const user = userIdOf(await headers());
  if (!user) throw new Error('Nobody is signed in.');
  const { winner } = await server.getState(roomOf(user));
  if (winner !== 'player1') throw new Error('This user has not won.');
  return couponFor(user);
}
