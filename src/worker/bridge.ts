// The page's only way to the engine. It owns the workers: it starts them on demand, and ends them all to
// cancel or when one has died.

import { expose, transfer, wrap, type Remote } from 'comlink';
import type { Coordinator } from './coordinator.ts';
import { carryErrors, Interrupted } from './errors.ts';
import type { Staffing } from './pool.ts';
import { startThread, type Thread } from './thread.ts';

export type Engine = Remote<Coordinator>;

interface Crew {
  engine: Engine;
  threads: Map<number | 'coordinator', Thread>;
  /** How to fail each question that has no answer yet. */
  unanswered: Set<(error: Interrupted) => void>;
}

let crew: Crew | undefined;

// A worker never tries again to fetch a script that it could not, so it has to be replaced.
carryErrors(() => disband('unloaded'));

function assemble(): Crew {
  const { port1, port2 } = new MessageChannel();
  const coordinator = startThread(disband, port2);
  const threads: Crew['threads'] = new Map([['coordinator', coordinator]]);
  const staffing: Staffing = {
    async hire(id) {
      // The request may have been on its way when the crew was disbanded.
      if (crew?.threads !== threads) throw new Interrupted('cancelled');
      const thread = startThread(disband);
      threads.set(id, thread);
      return transfer(thread.port, [thread.port]);
    },
    dismiss(id) {
      threads.get(id)?.stop();
      threads.delete(id);
    },
  };
  expose(staffing, port1);
  return { engine: wrap<Coordinator>(coordinator.port), threads, unanswered: new Set() };
}

function disband(reason: Interrupted['reason']): void {
  if (!crew) return;
  const { threads, unanswered } = crew;
  crew = undefined;
  for (const thread of threads.values()) thread.stop();
  for (const fail of unanswered) fail(new Interrupted(reason));
}

/** Rejects with `Interrupted` if the work is cancelled or a worker dies. The next question gets new workers. */
export function ask<T>(question: (engine: Engine) => Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const { engine, unanswered } = (crew ??= assemble());
    unanswered.add(reject);
    question(engine)
      .then(resolve, reject)
      .finally(() => unanswered.delete(reject));
  });
}

/**
 * For a question that needs nothing that the workers hold. In Firefox, workers that started before the app
 * was stored for offline use cannot reach that copy, but their replacements can.
 */
export function askAfresh<T>(question: (engine: Engine) => Promise<T>): Promise<T> {
  return ask(question).catch((error: unknown) => {
    if (error instanceof Interrupted && error.reason === 'unloaded') return ask(question);
    throw error;
  });
}

export const cancel = (): void => disband('cancelled');
