// The script of every worker. Its first message gives it a role.

import { expose } from 'comlink';
import { Coordinator } from './coordinator.ts';
import { carryInputErrors } from './errors.ts';
import type { Assignment } from './thread.ts';

/** Holds a lock for as long as this worker lives, so that the page can tell when it no longer does. */
function showSignOfLife(): void {
  const lock = `worker ${Math.random()}`;
  const hold = () => new Promise(() => postMessage({ lock }));
  // Without locks, as in a page opened from a file in some browsers, only a crash is noticed.
  navigator.locks?.request(lock, hold).catch(() => undefined);
}

carryInputErrors();
showSignOfLife();

onmessage = ({ data: { port } }: MessageEvent<Assignment>) => expose(new Coordinator(), port);
