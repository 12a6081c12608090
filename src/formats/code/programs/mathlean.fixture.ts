import { damagesOf, repeated } from '../../toolkit/fixture-parts.ts';
import type { Fixture } from '../../fixture.ts';

const sample = `import Mathlib.Tactic

namespace Counting

/-- Three times a number. -/
def triple : ℕ → ℕ := fun n => 3 * n

@[simp] theorem triple_zero : triple 0 = 0 := rfl

theorem lt_triple (n : ℕ) (positive : 1 ≤ n) : n < triple n := by
  have unfolded : triple n = 3 * n := by
    rfl
  rw [unfolded]
  omega

end Counting
`;

export const fixture: Fixture = {
  name: 'Triple.lean',
  sample,
  restyled: [
    {
      why: 'ASCII symbols, lemma for theorem, other wrapping',
      text: `import Mathlib.Tactic
namespace Counting
/-- Three times
a number. -/
def triple : Nat -> Nat :=
    λ n ↦ 3*n
@[simp]
lemma triple_zero : triple 0 = 0 :=
    rfl
lemma lt_triple (n : Nat)
      (positive : 1 <= n) :
      n < triple n :=
  by
    have unfolded :
        triple n = 3*n := by rfl
    rw [ unfolded ]
    omega
end Counting
`,
    },
  ],
  damaged: damagesOf(
    sample,
    [
      '1 ≤ n',
      '2 ≤ n',
      'The list of hypotheses of the theorem lt_triple changed from “(n : ℕ) (positive : 1 ≤ n)” to “(n : ℕ) (positive : 2 ≤ n)”.',
    ],
    [
      '  omega',
      '  sorry',
      'A step changed from “omega” to “sorry”. The theorem lt_triple is left unproved with “sorry”.',
    ],
  ),
  like: (count) => repeated(count, (n) => `theorem sum${n} : ${n} + 1 = ${n + 1} := rfl`),
};
