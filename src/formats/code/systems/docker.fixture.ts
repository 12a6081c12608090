import { damagesOf, repeated } from '../../toolkit/fixture-parts.ts';
import type { Fixture } from '../../fixture.ts';

const sample = `FROM python:3.12-slim AS wheels
COPY requirements.txt /tmp/
RUN pip wheel -r /tmp/requirements.txt -w /wheels && rm -r /root/.cache

# The image that is shipped
FROM python:3.12-slim
ENV LANG=C.UTF-8 WORKERS=4
COPY --from=wheels --chown=clerk /wheels /wheels
USER clerk
EXPOSE 8000
CMD ["python", "-m", "bookings"]
`;

export const fixture: Fixture = {
  name: 'Dockerfile',
  sample,
  restyled: [
    {
      why: 'lower case, continued lines, the other spellings of ENV, COPY and EXPOSE',
      text: String.raw`from python:3.12-slim as wheels
copy ["requirements.txt", "/tmp/"]
run pip wheel -r /tmp/requirements.txt \
      -w /wheels \
# The image that is shipped
 && rm -r /root/.cache
from python:3.12-slim
env LANG C.UTF-8
env WORKERS="4"
copy --chown=clerk --from=wheels /wheels /wheels
user clerk
expose 8000/tcp
cmd [ "python","-m","bookings" ]
`,
    },
  ],
  damaged: damagesOf(
    sample,
    ['USER clerk', 'USER root', 'The USER instruction changed from “clerk” to “root”.'],
    [
      '3.12-slim AS',
      '3.13-slim AS',
      'The base image of stage wheels changed from python:3.12-slim to python:3.13-slim.',
    ],
  ),
  like: (count) => `FROM scratch\n${repeated(count, (n) => `COPY page${n}.html /site/`)}\n`,
};
