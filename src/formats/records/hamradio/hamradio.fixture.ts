import type { Fixture } from '../../fixture.ts';

const sample = `<ADIF_VER:5>3.1.4 <EOH>
<CALL:6>QX2ABC <QSO_DATE:8>20310712 <TIME_ON:4>0845 <BAND:3>20m <FREQ:6>14.285 <MODE:3>SSB
<RST_SENT:2>59 <RST_RCVD:2>55 <GRIDSQUARE:4>JN48 <EOR>
<CALL:5>QY9ZT <QSO_DATE:8>20310712 <TIME_ON:4>0910 <BAND:3>40m <FREQ:5>7.032 <MODE:2>CW
<RST_SENT:3>579 <RST_RCVD:3>449 <COMMENT:19>Portable on a ridge <EOR>
`;

export const fixture: Fixture = {
  name: 'summit.adi',
  sample,
  restyled: [
    {
      why: 'tags are in lower case, one a line',
      text: sample.replace(/ ?<[^>]+>/g, (tag) => `\n${tag.trim().toLowerCase()}`),
    },
    {
      why: 'a time and a frequency gain zeros',
      text: sample.replace('4>0845', '6>084500').replace('5>7.032', '6:N>7.0320'),
    },
    { why: 'an empty field is spelled out', text: sample.replace('<EOR>', '<NOTES:0><EOR>') },
  ],
  damaged: [
    {
      text: sample.replace('JN48', 'JN84'),
      says: 'The locator of the contact with QX2ABC on 12 July at 08:45 changed from JN48 to JN84.',
    },
  ],
  like: (count) =>
    Array.from({ length: count }, (_, n) => {
      const call = `QX${n}A`;
      return `<CALL:${call.length}>${call} <QSO_DATE:8>20310712 <BAND:3>20m <EOR>\n`;
    }).join(''),
};
