// Reads mail as .eml, mbox or a pasted thread: each message's people, date, subject, reply links, text and
// attachments. Delivery headers weigh little. Skips header order and case, encodings and quote marks.
import type { Content } from '../../../model/document.ts';
import type { Item } from '../../../model/item.ts';
import { capitalised, excerpt } from '../../../model/wording.ts';
import { canonicalDate } from '../../../text/values/date.ts';
import { dayAndMonth } from '../toolkit/days.ts';
import { detailMaker, type MakeDetail, recordKind } from '../toolkit/details.ts';
import { itemsIn } from './body.ts';
import { addressesIn, dateIn, SHOWN_HEADERS } from './headers.ts';
import { type Entity, headerOf, readMailbox } from './mailbox.ts';

const MESSAGE = recordKind('message');

async function messageOf(text: string, message: Entity, detail: MakeDetail): Promise<Item> {
  const [sender] = addressesIn(headerOf(message, 'from'));
  const date = dateIn(headerOf(message, 'date') || headerOf(message, 'sent'));
  // The day is the sender's own, which need not be the day in UTC.
  const day = dayAndMonth(canonicalDate(date.replace(/ [-+]\d{4}$/, '')) ?? '');
  const title = `message${sender ? ` from ${excerpt(sender.name || sender.address, 40)}` : ''}${day ? ` on ${day}` : ''}`;
  const identity = date && `${sender?.address} ${canonicalDate(date) ?? date}`;
  return {
    kind: MESSAGE,
    values: [headerOf(message, 'message-id') || identity],
    children: await itemsIn(text, message, detail),
    name: `the ${title}`,
    place: capitalised(title),
    start: message.start,
    end: message.end,
  };
}

export async function read(text: string): Promise<Content> {
  const { messages, dividers } = readMailbox(text);
  const detail = detailMaker();
  const items = await Promise.all(messages.map((message) => messageOf(text, message, detail)));
  const isPasted = messages.every(({ headers }) => headers.every(({ name }) => SHOWN_HEADERS.has(name)));
  const presentation = dividers.concat(messages.map(({ start, end }) => ({ start, end })));
  return { items, presentation, carries: isPasted ? [] : undefined };
}
