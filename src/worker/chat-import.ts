import type { Conversation } from '../audit/chat-export/conversation.ts';
import { propose, type Proposal } from '../audit/chat-export/propose.ts';
import { readChatExport } from '../audit/chat-export/read-export.ts';

export type { Candidate, Proposal } from '../audit/chat-export/propose.ts';

export type ConversationEntry = Omit<Conversation, 'turns'> & { index: number };

/** Holds one chat export while the user chooses from it. The page gets the titles, then one conversation. */
export class ChatImport {
  #conversations: Conversation[] = [];

  open(bytes: Uint8Array, title: string): ConversationEntry[] {
    this.#conversations = readChatExport(bytes, title);
    return this.#conversations.map(({ service, title, date }, index) => ({ service, title, date, index }));
  }

  propose(index: number): Proposal {
    const conversation = this.#conversations[index];
    if (!conversation) throw new Error('The export is no longer open. Choose it again.');
    return propose(conversation.turns());
  }

  close(): void {
    this.#conversations = [];
  }
}
