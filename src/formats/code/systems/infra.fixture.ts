import { damagesOf, repeated } from '../../toolkit/fixture-parts.ts';
import type { Fixture } from '../../fixture.ts';

const sample = `variable "region" {
  default = "north"
}

locals {
  owner = "archive"
  ports = [80, 443]
}

# Scans are kept for a year
resource "storage_bucket" "scans" {
  name     = "scans-\${var.region}"
  location = var.region
  labels = {
    team = local.owner
    tier = "cold"
  }
  retention {
    days = 365
  }
}
`;

export const fixture: Fixture = {
  name: 'main.tf',
  sample,
  restyled: [
    {
      why: 'blocks and attributes reordered, locals split, references wrapped',
      text: `// Scans are kept for a year
resource "storage_bucket" "scans" {
    retention { days = 365 }
    labels = { "tier" = "cold", "team" : "\${local.owner}" }
    location = "\${var.region}"
    name = "scans-\${ var.region }"
}
locals { owner = "archive" }
locals {
    ports = [
        80,
        443,
    ]
}
variable "region" { default = "north" }
`,
    },
  ],
  damaged: damagesOf(
    sample,
    [
      '365',
      '35',
      'The attribute retention.days of the resource storage_bucket.scans changed from 365 to 35.',
    ],
    ['[80, 443]', '[80]', 'The value local.ports changed from [80, 443] to [80].'],
  ),
  like: (count) => repeated(count, (n) => `variable "limit${n}" {\n  default = ${n}\n}`),
};
