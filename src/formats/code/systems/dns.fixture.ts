import { damagesOf, repeated } from '../../toolkit/fixture-parts.ts';
import type { Fixture } from '../../fixture.ts';

const sample = `$ORIGIN example.com.
$TTL 7200
@     IN SOA ns admin ( 2029051801 3600 600 604800 300 )
      IN NS  ns
      IN MX  20 post
      IN TXT "v=spf1 mx ~all"
; Hosts
ns    IN A    198.51.100.2
post  IN A    198.51.100.25
www   600 IN AAAA 2001:db8::80
store IN CNAME www
`;

export const fixture: Fixture = {
  name: 'example.com.zone',
  sample,
  restyled: [
    {
      why: 'full names, units of time, a long address, records reordered',
      text: `example.com. 2h SOA ns.example.com. admin.example.com. (
    2029051801 1h 10m 1w 5m )
; Hosts
STORE.example.com. 2h cname www.example.com.
www.example.com. IN 10m AAAA 2001:0DB8:0:0:0:0:0:0080
post.example.com. 2h A 198.51.100.25
ns.example.com. A 198.51.100.2
example.com. NS ns.example.com.
example.com. MX 20 post.example.com.
example.com. TXT "v=spf1 mx ~all"
`,
    },
  ],
  damaged: damagesOf(
    sample,
    ['100.25', '100.52', 'The A record of post.example.com changed from 198.51.100.25 to 198.51.100.52.'],
    ['www   600', 'www   60', 'The TTL of the AAAA record of www.example.com changed from 600 to 60.'],
  ),
  like: (count) => repeated(count, (n) => `host${n}.example.com. 300 IN A 192.0.2.${n}`),
};
