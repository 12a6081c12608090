import type { Fixture } from '../../fixture.ts';
import { damagesOf, edited, repeated } from '../../toolkit/fixture-parts.ts';

const sample = `<robot name="desk_lamp">
  <link name="base"/>
  <link name="arm">
    <inertial><mass value="0.35"/></inertial>
    <visual><geometry><cylinder radius="0.01" length="0.3"/></geometry></visual>
  </link>
  <joint name="shoulder" type="revolute">
    <parent link="base"/>
    <child link="arm"/>
    <origin xyz="0 0 0.05"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.2" upper="1.2" effort="4" velocity="0.8"/>
  </joint>
</robot>
`;

export const fixture: Fixture = {
  name: 'lamp.urdf',
  sample,
  restyled: [
    {
      why: 'with defaults spelled out',
      text: edited(sample, '<mass', '<origin xyz="0 0 0" rpy="0.0 0 -0"/><mass'),
    },
    { why: 'with exponents', text: edited(sample, '0 0 0.05', '0.0 0 5e-2') },
  ],
  damaged: damagesOf(
    sample,
    ['0 1 0', '0 -1 0', 'The axis of the joint “shoulder” changed from 0 1 0 to 0 -1 0.'],
    ['0.35', '3.5', 'The mass of the link “arm” changed from 0.35 to 3.5.'],
  ),
  like: (count) =>
    `<robot>\n${repeated(count, (n) => `<link name="part${n}"><inertial><mass value="${n}.5"/></inertial></link>`)}\n</robot>\n`,
};
