import { expect, onTestFinished, test, vi } from 'vitest';
import { postOf } from '../../../packages/online/src/testing/players.ts';
import { createDatabase } from '../../../packages/online/src/testing/databases.ts';
import { createApi } from './api.ts';

async function start(settings?) {
  // The server logs each origin that it refuses.
  if (settings && 'ORIGINS' in settings) vi.spyOn(console, 'error').mockReturnValue();
  const database = await createDatabase('sqlite');
  const api = await createApi({ SQLITE_PATH: database.address, ...settings });
  onTestFinished(() => api.close().then(database.remove));
  return (remoteAddress, headers?) => {
    const init = postOf('the secret key of ada', { action: 'create' }, headers);
    const request = new Request('http://localhost/api', init);
    return api.fetch(request, { incoming: { socket: { remoteAddress } } });
  };
}

test('one address gets 60 rooms a minute, whatever it says of itself', async () => {
  const create = await start();
  for (let i = 0; i < 60; i++)
    expect((await create('a', { 'x-forwarded-for': `${i}` })).status).toBe(200);
  const refused = await create('a');
  expect([refused.status, (await refused.json()).code]).toEqual([429, 'too-many']);
  expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0);
  expect((await create('b')).status).toBe(200);
});

test('behind a trusted proxy, the address that the proxy added counts', async () => {
  const create = await start({ TRUST_PROXY: '1' });
  const from = async (chain) => (await create('proxy', { 'x-forwarded-for': chain })).status;
  for (let i = 0; i < 60; i++) await from(`${i}, a`);
  expect([await from('a'), await from('a, b')]).toEqual([429, 200]);
});

test('ORIGINS lets another site in', async () => {
  const create = await start({ ORIGINS: 'https://a.example/, https://b.example' });
  const from = async (origin) => (await create('a', { origin })).status;
  expect([await from('https://b.example'), await from('https://c.example')]).toEqual([200, 403]);
});

test.each(['', ' ', 'https://a.example,'])('ORIGINS="%s" starts', async (ORIGINS) => {
  const create = await start({ ORIGINS });
  expect((await create('a')).status).toBe(200);
  expect((await create('a', { origin: 'https://c.example' })).status).toBe(403);
});

test.each(['a.example', 'localhost:5173', '*'])('ORIGINS=%s is refused by name', (ORIGINS) =>
  expect(createApi({ ORIGINS, SQLITE_PATH: ':memory:' })).rejects.toThrow(`ORIGINS: "${ORIGINS}"`),
);

test.each([
  ['one IPv6 /64', (i) => `2001:db8:0:1:${i}::${i}`, '2001:db8:0:2::1'],
  ['an IPv4 address with a port', (i) => `192.0.2.1:${50000 + i}`, '192.0.2.2:50000'],
  ['an IPv6 address with a port', (i) => `[2001:db8::${i}]:${50000 + i}`, '[2001:db9::1]:50000'],
  ['the same with no brackets', (i) => `2001:db8::1:${50000 + i}`, '2001:db9::1:50000'],
  ['IPv4, also inside IPv6', (i) => `${i % 2 ? '::ffff:' : ''}192.0.2.1`, '::ffff:192.0.2.2'],
])('%s is one client, and its neighbour another', async (_, addressOf, neighbour) => {
  const create = await start({ TRUST_PROXY: '1' });
  const from = async (address) => (await create('proxy', { 'x-forwarded-for': address })).status;
  for (let i = 0; i < 60; i++) expect(await from(addressOf(i))).toBe(200);
  expect([await from(addressOf(60)), await from(neighbour)]).toEqual([429, 200]);
});
