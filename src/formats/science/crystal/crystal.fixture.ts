import type { Fixture } from '../../fixture.ts';
import { damagesOf, edited, repeated } from '../../toolkit/fixture-parts.ts';

const sample = `data_titanate
_chemical_formula_sum 'Ca O3 Ti'
_space_group_name_H-M_alt 'P m -3 m'
_cell_length_a 3.8410(4)
_cell_angle_alpha 90
loop_
_atom_site_label
_atom_site_fract_x
_atom_site_fract_y
_atom_site_fract_z
_atom_site_occupancy
Ca1 0.0 0.0 0.0 0.97
Ti1 0.5 0.5 0.5 1.0
O1 0.5 0.5 0.0 1.0
`;

const reordered = `loop_ _atom_site_occupancy _ATOM_SITE_LABEL _atom_site_fract_x _atom_site_fract_y _atom_site_fract_z
1 'O1' .5 .5 0   1 Ti1 .5 .5 .5   0.970 Ca1 0 0 0
`;

export const fixture: Fixture = {
  name: 'titanate.cif',
  sample,
  restyled: [
    {
      why: 'with an older tag',
      text: edited(sample, '_space_group_name_H-M_alt', '_symmetry_space_group_name_H-M'),
    },
    { why: 'with columns and rows in another order', text: edited(sample, /loop_[^]*/, reordered) },
  ],
  damaged: damagesOf(
    sample,
    ['0.97', '0.79', 'The occupancy of the atom Ca1 changed from 0.97 to 0.79.'],
    ['3.8410(4)', '3.8410', 'The cell length a changed from 3.8410(4) to 3.8410.'],
  ),
  like: (count) =>
    `data_x\nloop_\n_atom_site_label\n_atom_site_fract_x\n${repeated(count, (n) => `C${n} 0.${n}1`)}\n`,
};
