import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import { extname, join, posix } from 'node:path';

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.ico': 'image/x-icon',
  '.woff2': 'font/woff2',
};

async function fileFor(folder: string, url: string): Promise<{ type: string; body: Buffer } | undefined> {
  try {
    // Normalised from the root, a path cannot climb out of the folder.
    const path = posix
      .normalize(`/${decodeURIComponent(url.split('?')[0]!).replaceAll('\\', '/')}`)
      .replace(/\/$/, '/index.html');
    return {
      type: TYPES[extname(path)] ?? 'application/octet-stream',
      body: await readFile(join(folder, path)),
    };
  } catch {
    return undefined;
  }
}

/** Serves a folder to this device only. */
export async function serveFolder(folder: string, port: number): Promise<Server> {
  const server = createServer(async ({ method, url = '/' }, response) => {
    if (method !== 'GET' && method !== 'HEAD')
      return void response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    const file = await fileFor(folder, url);
    const headers = {
      'Content-Type': file?.type ?? TYPES['.txt'],
      'Cache-Control': 'no-cache',
      'X-Content-Type-Options': 'nosniff',
    };
    response.writeHead(file ? 200 : 404, headers).end(file?.body ?? 'Not found');
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return server;
}
