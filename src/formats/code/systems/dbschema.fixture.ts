import { damagesOf, repeated } from '../../toolkit/fixture-parts.ts';
import type { Fixture } from '../../fixture.ts';

const sample = `-- Orders of a plant nursery
CREATE TABLE plants (
  id INTEGER NOT NULL PRIMARY KEY,
  name VARCHAR(80) NOT NULL UNIQUE,
  light ENUM('full', 'shade') DEFAULT 'full',
  price DECIMAL(7,2) NOT NULL CHECK (price > 0)
);
CREATE TABLE orders (
  id INTEGER NOT NULL,
  plant_id INTEGER REFERENCES plants (id) ON DELETE SET NULL,
  quantity INTEGER DEFAULT 1,
  INDEX by_plant (plant_id)
);
INSERT INTO plants VALUES (1, 'Fern', 'shade', 6.50), (2, 'Sage', 'full', 3.20);
`;

export const fixture: Fixture = {
  name: 'nursery.sql',
  sample,
  restyled: [
    {
      why: 'lower case, quoted names, keys and a column in statements of their own',
      text: `-- Orders of a plant nursery
create table \`plants\` (\`id\` int not null, \`name\` character varying(80) not null,
  \`light\` enum('full','shade') null default 'full', \`price\` numeric(7, 2) not null,
  primary key (\`id\`), unique key (\`name\`), check (\`price\`>0));
create table "orders" ("id" int not null, "plant_id" int);
alter table orders add column quantity int default 1,
  add foreign key (plant_id) references plants(id) on delete set null;
create index by_plant on orders (plant_id);
insert into plants values (2, 'Sage', 'full', 3.2);
insert into plants values (1, 'Fern', 'shade', 6.5);
`,
    },
  ],
  damaged: damagesOf(
    sample,
    [
      'VARCHAR(80)',
      'VARCHAR(30)',
      'The type of the column plants.name changed from VARCHAR(80) to VARCHAR(30).',
    ],
    [
      'SET NULL',
      'CASCADE',
      'The definition of the foreign key on orders (plant_id) changed from “plants (id) ON DELETE SET NULL” to “plants (id) ON DELETE CASCADE”.',
    ],
    [' UNIQUE', '', 'The unique key on plants (name) is missing.'],
  ),
  like: (count) => repeated(count, (n) => `CREATE TABLE bed${n} (id INT, plant${n} TEXT);`),
};
