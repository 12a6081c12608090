import { Database } from '../../store/database.ts';
import { Shelf } from '../../store/shelf.ts';

export const database = new Database();
export const audits = new Shelf(database, 'audits');
export const drafts = new Shelf(database, 'drafts');

const otherTabs = new BroadcastChannel('intact audits');

export const tellOtherTabs = (): void => otherTabs.postMessage('changed');

/** Calls back when another tab has saved or deleted an audit. Returns a way to stop. */
export function onChangeElsewhere(listener: () => void): () => void {
  otherTabs.addEventListener('message', listener);
  return () => otherTabs.removeEventListener('message', listener);
}
