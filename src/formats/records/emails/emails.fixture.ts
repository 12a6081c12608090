import type { Fixture } from '../../fixture.ts';

const sample = `From: Hall Office <office@example.org>
To: Drama Club <drama@example.org>
Cc: treasurer@example.org, caretaker@example.org
Date: Mon, 7 Apr 2031 09:15:00 +0000
Subject: Stage hire in May
Message-ID: <hire-1@example.org>

The stage is free on 16 May. The deposit is €85, due by Friday.

From: Drama Club <drama@example.org>
To: Hall Office <office@example.org>
Date: Tue, 8 Apr 2031 11:40:00 +0000
Subject: Re: Stage hire in May
Message-ID: <hire-2@example.org>
In-Reply-To: <hire-1@example.org>

Please book it. We also need 120 chairs.
`;

export const fixture: Fixture = {
  name: 'stage-hire.eml',
  sample,
  restyled: [
    {
      why: 'the same instant is given in another zone',
      text: sample.replace('09:15:00 +0000', '11:15:00 +0200'),
    },
    {
      why: 'a subject and a body are encoded',
      text: sample
        .replace(
          'Subject: Stage hire in May',
          'SUBJECT: =?UTF-8?Q?Stage_hire?=\n in May\nContent-Transfer-Encoding: quoted-printable',
        )
        .replace('is €85', 'i=\ns =E2=82=AC85'),
    },
    {
      why: 'it is pasted from a mail program',
      text: sample
        .replace(/^(Message-ID|In-Reply-To).*\n/gm, '')
        .replaceAll('Date:', 'Sent:')
        .replace('\nFrom:', '\n-----Original Message-----\nFrom:'),
    },
  ],
  damaged: [
    {
      text: sample.replace('treasurer@example.org, ', ''),
      says: 'The Cc list of the message from Hall Office on 7 April lost “treasurer@example.org”.',
    },
    {
      text: sample
        .replace(' The deposit is €85, due by Friday.', '')
        .replace('chairs.', 'chairs. The deposit is €85, due by Friday.'),
      says: 'The sentence “The deposit is €85, due by Friday.” moved from the message from Hall Office on 7 April to the message from Drama Club on 8 April.',
    },
  ],
  like: (count) =>
    Array.from(
      { length: count },
      (_, n) => `From: member${n}@example.org\nSubject: Seat ${n + 1}\n\nPlease keep seat ${n + 1} for me.\n`,
    ).join('\n'),
};
