import type { Comparer } from '../audit/comparer.ts';
import { Pool, type Staffing } from './pool.ts';

/** Each worker holds its own copy of the original, so more of them would cost more memory than they save time. */
const MOST_WORKERS = 4;

/** All that the page can ask of the engine. It lives in a worker of its own, and compares in a pool of others. */
export class Coordinator {
  pool?: Comparer;

  staff(staffing: Staffing): void {
    this.pool = new Pool(staffing, Math.min(MOST_WORKERS, navigator.hardwareConcurrency));
  }
}
