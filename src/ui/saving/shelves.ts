import { Database } from '../../store/database.ts';
import { Shelf } from '../../store/shelf.ts';

export const database = new Database();
export const audits = new Shelf(database, 'audits');
export const drafts = new Shelf(database, 'drafts');

const channel = new BroadcastChannel('intact audits');

export const announceChange = (): void => channel.postMessage('changed');

/** Calls back when this tab or another has saved or deleted an audit. Returns a way to stop. */
export function onAuditsChange(listener: () => void): () => void {
  const receiver = new BroadcastChannel(channel.name);
  receiver.onmessage = listener;
  return () => receiver.close();
}
