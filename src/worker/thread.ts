import { createWorker } from './create-worker.ts';

export type Role = 'coordinator' | 'workbench';

/** The one message that a worker gets directly. Everything else goes through the port. */
export interface Assignment {
  role: Role;
  port: MessagePort;
}

export interface Thread {
  port: MessagePort;
  stop(): void;
}

/** Starts a worker. `ondeath` is called if it fails to start, crashes or vanishes, but not if it is stopped. */
export function startThread(role: Role, ondeath: () => void): Thread {
  const worker = createWorker(role);
  const { port1, port2 } = new MessageChannel();
  let stopped = false;
  const die = () => stopped || ondeath();

  worker.onerror = die;
  // A worker that is killed fires no event. It holds a lock for life, so getting that lock means it is gone.
  worker.onmessage = ({ data }: MessageEvent<{ lock?: string }>) => {
    if (data.lock) void navigator.locks.request(data.lock, die);
  };
  worker.postMessage({ role, port: port2 } satisfies Assignment, [port2]);

  return {
    port: port1,
    stop() {
      stopped = true;
      worker.terminate();
    },
  };
}
