import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';

export const APP_FOLDER = join(import.meta.dirname, '../../dist/app');

const SUB_PATH = '/tools/intact/';

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
};

export type Host = Awaited<ReturnType<typeof startHost>>;

/** The plainest of static hosts: it serves the build under a sub-path, and sends no security headers. */
export async function startHost() {
  const requests: string[] = [];
  /** Changes to what is served, by file name. */
  const edits = new Map<string, (text: string) => string>();

  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url!, 'http://localhost');
    requests.push(pathname);
    const name = pathname.slice(SUB_PATH.length) || 'index.html';
    const file =
      pathname.startsWith(SUB_PATH) && (await readFile(join(APP_FOLDER, name)).catch(() => undefined));
    if (!file) return response.writeHead(404).end();
    response.writeHead(200, {
      'Content-Type': TYPES[extname(name)] ?? 'application/octet-stream',
      'Cache-Control': 'no-store',
    });
    response.end(edits.get(name)?.(file.toString()) ?? file);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    requests,
    edits,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
