import type { Documents } from '../saving/library.ts';
import { edited } from './edited.ts';

const original = `# Supply agreement

This agreement is made on 2 March 2026 between Harbour Linen Services Ltd (the "Supplier") and Fernhill Hotels Ltd (the "Customer").

## 1. Services

1.1 The Supplier shall collect, launder and return the linen of the three hotels listed in the order form.

1.2 Linen collected before 10:00 shall be returned within 48 hours.

1.3 The Supplier shall not subcontract the services without the written consent of the Customer.

## 2. Term

2.1 This agreement commences on 1 April 2026 and continues for 24 months.

2.2 It then renews for 12 months at a time, unless either party gives 90 days' notice.

## 3. Prices

3.1 The Customer shall pay the following prices, which exclude tax.

| Item | Price each | Weekly minimum |
|---|---|---|
| Sheet | $0.92 | 1,800 |
| Pillowcase | $0.38 | 2,400 |
| Bath towel | $0.61 | 2,000 |
| Tablecloth | $1.45 | 350 |

3.2 The Supplier may raise its prices once a year, by no more than 3%.

## 4. Payment

4.1 The Supplier shall invoice monthly in arrears.

4.2 The Customer shall pay each invoice within 30 days of receipt.

4.3 Late amounts bear interest at 4% a year above the base rate.

4.4 The Supplier shall refund any overpayment within 10 working days.

## 5. Quality

5.1 Returned linen shall be clean, dry, pressed and free of stains.

5.2 In the event that an item does not meet clause 5.1, the Supplier shall launder it again at no charge.

5.3 The Customer may inspect the laundry twice a year, on five working days' notice.

## 6. Loss and damage

6.1 The Supplier shall replace any item that it loses or damages, except for fair wear and tear.

6.2 The Customer shall report a loss within 14 days of the delivery concerned.

## 7. Liability

7.1 The total liability of each party is limited to $250,000 a year.

7.2 Clause 7.1 does not apply to death, personal injury or fraud.

## 8. Insurance

8.1 The Supplier shall hold public liability insurance of at least $2,000,000.

8.2 It shall show the Customer its certificate on request.

## 9. Confidentiality

9.1 Each party shall keep the other's prices and guest information confidential.

9.2 This duty lasts for three years after the agreement ends.

## 10. Termination

10.1 Either party may terminate this agreement if the other commits a material breach and does not remedy it within 21 days.

10.2 Prior to the last day of the agreement, the Supplier shall return all of the Customer's linen.

## 11. General

11.1 Notices must be in writing and sent to the registered office of the party concerned.

11.2 This agreement is the whole agreement between the parties, and can be changed only in writing.
`;

const restyled = edited(
  original,
  ['"Supplier"', '“**Supplier**”'],
  ['"Customer"', '“**Customer**”'],
  ['|---|---|---|', '| :--- | ---: | ---: |'],
);

const plainer = edited(
  restyled,
  ['commences on', 'begins on'],
  ['In the event that an item', 'If an item'],
  ['Prior to the last day', 'Before the last day'],
  [
    'It shall show the Customer its certificate on request.',
    'On request, it shall let the Customer see its certificate.',
  ],
);

const friendlier = edited(plainer, ['within 30 days of receipt', 'within 45 days of receipt']);

const tightened = edited(friendlier, [
  /## 8\. Insurance[^]*(?=## 10\.)/,
  '[Clauses 8 and 9 remain unchanged]\n\n',
]);

const proofread = edited(
  tightened,
  ['The Supplier shall refund', 'The Supplier may refund'],
  [', except for fair wear and tear', ''],
);

const round = (instruction: string, content: string) => ({ instruction, files: [{ content }] });

export const documents: Documents = {
  original: { files: [{ name: 'Supply agreement.md', content: original }] },
  versions: [
    round('Tidy the formatting.', restyled),
    round('Use plain English, without changing the meaning.', plainer),
    round('Make the payment clause sound friendlier.', friendlier),
    round('Show me the whole agreement again.', tightened),
    round('Give it a last proofread.', proofread),
  ],
};
