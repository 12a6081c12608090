import { damagesOf, repeated } from '../../toolkit/fixture-parts.ts';
import type { Fixture } from '../../fixture.ts';

const sample = `"""Works out what each tenant owes."""
from decimal import Decimal, getcontext

LATE_FEE = 25.0


class Lease:
    def owed(self, months, paid=0):
        # The fee applies after 2 months
        total = self.rent * months - paid
        if months > 2 and not self.excused:
            total += LATE_FEE
        else:
            print("No fee for", self.tenant)
        return (total + self.deposit) * 1.05
`;

export const fixture: Fixture = {
  name: 'rent.py',
  sample,
  restyled: [
    {
      why: 'other quotes, indentation, wrapping, brackets and numbers',
      text: `'''Works out what each
tenant owes.'''
from decimal import (Decimal, getcontext,)
LATE_FEE = 25.
class Lease:
  def owed(
    self,
    months,
    paid = 0,
  ):
    # The fee applies after 2 months
    total = ((self.rent * months)
             - paid)
    if (months > 2) and (not self.excused): total += LATE_FEE
    else:
      print('No fee ' 'for', self.tenant,)
    return ((total + self.deposit) * 1.050)
`,
    },
  ],
  damaged: damagesOf(
    sample,
    [
      'months > 2',
      'months >= 2',
      'A statement changed from “if months > 2 and not self.excused” to “if months >= 2 and not self.excused”.',
    ],
    [
      '(total + self.deposit)',
      'total + self.deposit',
      'A statement changed from “return (total + self.deposit) * 1.05” to “return total + self.deposit * 1.05”.',
    ],
    [
      'paid=0',
      'paid=1',
      'The signature of the function Lease.owed changed from “(self, months, paid=0)” to “(self, months, paid=1)”.',
    ],
  ),
  like: (count) => repeated(count, (n) => `def fee${n}(rent):\n    return rent * ${n}\n`),
};
