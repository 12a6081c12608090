// Builds conversations in the shapes of the two services' exports.

type Message = Record<string, unknown>;

const said = (role: string, text: string, more: Message = {}): Message => ({
  author: { role },
  recipient: 'all',
  weight: 1,
  content: { content_type: 'text', parts: [text] },
  ...more,
});

export const chatGpt = {
  user: (text: string, more?: Message) => said('user', text, more),
  assistant: (text: string, more?: Message) => said('assistant', text, more),
  canvas: (command: 'create' | 'update', body: unknown) =>
    said('assistant', '', {
      recipient: `canmore.${command}_textdoc`,
      content: { content_type: 'code', text: JSON.stringify(body) },
    }),
  canvasAnswer: (canvas: Message) => said('tool', 'Done', { metadata: { canvas } }),

  conversation(title: string, messages: Message[], seconds = 1_770_000_000) {
    const nodes = [null, ...messages].map((message, index) => [
      `n${index}`,
      { id: `n${index}`, parent: index === 0 ? null : `n${index - 1}`, message },
    ]);
    return {
      title,
      create_time: seconds,
      current_node: `n${messages.length}`,
      mapping: Object.fromEntries(nodes),
    };
  },
};

export const claude = {
  human: (text: string, more?: Message) => ({
    sender: 'human',
    text,
    content: [{ type: 'text', text }],
    ...more,
  }),
  assistant: (...blocks: (string | Message)[]) => ({
    sender: 'assistant',
    content: blocks.map((block) => (typeof block === 'string' ? { type: 'text', text: block } : block)),
  }),
  tool: (name: string, input: Message) => ({ type: 'tool_use', name, input }),

  conversation: (name: string, messages: Message[]) => ({
    name,
    created_at: '2026-03-04T10:00:00Z',
    chat_messages: messages.map((message, index) => ({ uuid: `m${index}`, ...message })),
  }),
};
