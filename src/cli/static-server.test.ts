import { get } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { serveFolder } from './static-server.ts';
import { workplace } from './testing/workplace.ts';

test('only the folder is served, and only to this device', async () => {
  const server = await serveFolder(
    workplace({ 'app/index.html': 'app', 'beside.txt': 'private' }).path('app'),
    0,
  );
  onTestFinished(() => server.close());
  const { address, port } = server.address();
  const statusOf = (path) =>
    new Promise((resolve) =>
      get({ host: address, port, path, agent: false }, (response) => resolve(response.resume().statusCode)),
    );
  expect(address).toBe('127.0.0.1');
  const paths = ['/', '/?from=icon', '/../beside.txt', '/..%2fbeside.txt', '/%'];
  expect(await Promise.all(paths.map(statusOf))).toEqual([200, 200, 404, 404, 404]);
});
