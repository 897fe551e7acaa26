import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import type { AddressInfo } from 'node:net';

const PAGE = '<!doctype html><title>Rooms</title><script type="module" src="/page.js"></script>';
const BUFFER_BYTES = 4096;

/** What happens to streams. Other requests always get through. */
type Condition = 'good' | 'silent' | 'buffering';

/** One player's site, over HTTP/1.1. */
export interface Site {
  url: string;
  set(condition: Condition): void;
  close(): void;
}

/** Serves a page that runs `script`, and passes /api to the game server on `port`. */
export async function startProxy(script: string, port: number): Promise<Site> {
  let condition: Condition = 'good';

  const proxy = createServer((request, response) => {
    const { url: path = '', method, headers } = request;
    if (!path.startsWith('/api')) {
      const [type, text] = path === '/page.js' ? ['javascript', script] : ['html', PAGE];
      return void response.writeHead(200, { 'content-type': `text/${type}` }).end(text);
    }

    const upstream = forward({ host: '127.0.0.1', port, path, method, headers }, (answer) => {
      response.writeHead(answer.statusCode ?? 502, answer.headers);
      answer.on('error', () => response.destroy());
      if (method !== 'GET') return void answer.pipe(response);
      let held = Buffer.alloc(0);
      answer.on('data', (bytes: Buffer) => {
        held = Buffer.concat([held, bytes]);
        if (condition === 'silent') return;
        if (condition === 'buffering' && held.length < BUFFER_BYTES) return;
        response.write(held);
        held = Buffer.alloc(0);
      });
      answer.on('end', () => condition === 'silent' || response.end(held));
    });
    request.pipe(upstream).on('error', () => response.destroy());
    response.on('close', () => upstream.destroy());
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    set(next) {
      condition = next;
    },
    close: () => proxy.close().closeAllConnections(),
  };
}
