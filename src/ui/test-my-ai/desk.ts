import type { Remote } from 'comlink';
import { askAfresh } from '../../worker/bridge.ts';
import type { RelayDesk } from '../../worker/relay.ts';

export const askDesk = <T>(question: (desk: Remote<RelayDesk>) => Promise<T>): Promise<T> =>
  askAfresh((engine) => question(engine.relay));
