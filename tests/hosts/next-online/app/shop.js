// What the recipes leave to their host: a sign-in and a database.
import { randomBytes } from 'node:crypto';
import { appendFileSync } from 'node:fs';

const kept = (globalThis.kept ??= new Map());

export const userIdOf = (headers) => /user=([^;]+)/.exec(headers.get('cookie'))?.[1] ?? null;

function oncePerUser(user, what, make) {
  const key = `${user} ${what}`;
  if (!kept.has(key)) kept.set(key, make());
  return kept.get(key);
}

export const saveOutcome = (user, outcome) => oncePerUser(user, 'outcome', () => outcome);

export const outcomeOf = (user) => kept.get(`${user} outcome`);

export const couponFor = (user) =>
  oncePerUser(user, 'coupon', () => randomBytes(4).toString('hex'));

export const recordOnce = (id, winner) =>
  oncePerUser(id, 'result', () => appendFileSync('results.txt', `${winner}\n`));
