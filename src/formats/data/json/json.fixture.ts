import type { Fixture } from '../../fixture.ts';
import { damagesOf, repeated } from '../../toolkit/fixture-parts.ts';

const sample = `{
  "shop": "Sorrel Café",
  "open": true,
  "delivery": { "radius_km": 4.5, "postcodes": ["0412", "0415"] },
  "products": [
    { "sku": "MUG-2", "price": 12.5, "stock": 40 },
    { "sku": "JUG-1", "price": 28, "stock": 6 },
    { "sku": "TIN-7", "price": 7.25, "stock": 115 }
  ]
}
`;

const yaml = `shop: Sorrel Café
products:
  - { sku: MUG-2, price: 12.50, stock: 40 }
  - sku: JUG-1
    stock: 6
    price: 28.0
  - { sku: 'TIN-7', price: 7.25, stock: 115 }
open: true
delivery:
  radius_km: 4.5
  postcodes: ['0412', "0415"]
`;

const toml = `shop = "Sorrel Caf\\u00e9"
open = true
delivery.radius_km = 45e-1
delivery.postcodes = ["0412", '0415']

[[products]]
sku = "MUG-2"
price = 12.5
stock = 40

[[products]]
sku = "JUG-1"
price = 28
stock = 6

[[products]]
sku = "TIN-7"
price = 7.25
stock = 1_15
`;

export const fixture: Fixture = {
  name: 'shop.json',
  sample,
  restyled: [
    { why: 'on one line', text: sample.replace(/\n */g, '') },
    { why: 'as YAML', name: 'shop.yaml', text: yaml },
    {
      why: 'as YAML from a web page',
      text: yaml.replace(/^ +|(?<=^\w+:) /gm, (gap) => '\u00a0'.repeat(gap.length)),
    },
    { why: 'as TOML', name: 'shop.toml', text: toml },
  ],
  damaged: damagesOf(
    sample,
    ['28', '82', 'The “price” of the record “JUG-1” in “products” changed from 28 to 82.'],
    ['4.5', '"4.5"', '“delivery.radius_km” changed from 4.5 to "4.5".'],
    [/.*JUG-1.*\n/, '', 'The record “JUG-1” in “products” is missing.'],
  ),
  like: (count) => `[\n${repeated(count, (n) => `{ "id": "P${n}", "price": ${n * 7}.25 }`, ',\n')}\n]\n`,
};
