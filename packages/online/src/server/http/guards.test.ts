import { expect, test } from 'vitest';
import { start } from '../../testing/bare-server.js';

const post = (body, headers?) =>
  new Request('http://game.example/api', {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      'roshambo-key': 'a long random secret',
      ...headers,
    },
    body,
    duplex: 'half',
  });

const CREATE = '{"action":"create"}';

test.each([
  ['PUT', [], 'GET, POST'],
  ['HEAD', [], 'GET, POST'],
  ['OPTIONS', [], 'GET, POST'],
  ['DELETE', ['https://a.example'], 'GET, POST, OPTIONS'],
])('%s, with the origins %j, is told to use %s', async (method, origins, allow) => {
  const { server } = start({ origins });
  const { status, headers } = await server.fetch(new Request('http://game.example', { method }));
  expect([status, headers.get('allow')]).toEqual([405, allow]);
});

test('a refused origin is told both ways in', async () => {
  const response = await start().server.fetch(post(CREATE, { origin: 'http://game.example:8080' }));
  expect(response.status).toBe(403);
  expect((await response.json()).message).toMatch(/:8080 .* origins.* Host \$http_host/);
});

test('a refused origin reaches the log cut short, and with no control characters', async () => {
  const { server, onError } = start();
  await server.fetch(post(CREATE, { origin: `http://\x1b[2J\x9b${'x'.repeat(8000)}` }));
  expect(onError.mock.calls[0][0].message).toMatch(/^The origin http:..\?\[2J\?x{88} is not/);
});

test('a body that the host has read already is named in the log, once', async () => {
  const { server, onError } = start();
  for (const headers of [{ 'content-length': `${CREATE.length}` }, {}]) {
    const request = post(CREATE, headers);
    await request.json();
    const response = await server.fetch(request);
    expect([response.status, (await response.json()).code]).toEqual([500, 'server-error']);
  }
  expect(onError.mock.calls.join()).toContain('express.json()');
  expect(onError).toHaveBeenCalledOnce();
});

test.each([{ 'content-length': '19' }, {}])(
  'a client that goes away while sending is no fault of the host, with %j',
  async (headers) => {
    const { server, onError } = start();
    const body = new ReadableStream({ pull: (stream) => stream.error(new Error('aborted')) });
    expect((await server.fetch(post(body, headers))).status).toBe(400);
    expect(onError).not.toHaveBeenCalled();
  },
);

test('once it has closed, it ends each connection that asks', async () => {
  const { server } = start();
  expect((await server.fetch(post(CREATE))).headers.get('connection')).toBeNull();
  await server.close();
  const { status, headers } = await server.fetch(post(CREATE));
  expect([status, headers.get('connection')]).toEqual([503, 'close']);
});
