import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

export interface Site {
  /** Where the folder is served, with a closing slash. */
  url: string;
  close(): void;
}

/** Serves a folder as a plain static host would: under a sub-path, with no fallback page. */
export async function serve(folder: string): Promise<Site> {
  const prefix = '/some/path';
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(`${prefix}/`)) return void response.writeHead(404).end();
    request.url = request.url.slice(prefix.length);
    files(request, response);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${prefix}/`,
    close: () => server.close().closeAllConnections(),
  };
}
