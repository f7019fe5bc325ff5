# docs/internet.md says how to run this.
FROM python:3.11-slim-bookworm AS build
COPY . /source
RUN python -m venv /opt/hexhall \
    && /opt/hexhall/bin/pip install --no-cache-dir -c /source/constraints.txt "/source[postgres]"

FROM python:3.11-slim-bookworm
COPY --from=build /opt/hexhall /opt/hexhall
RUN useradd --uid 10001 --create-home --home-dir /data hexhall
USER hexhall
ENV PATH=/opt/hexhall/bin:$PATH
ENV HEXHALL_HOST=0.0.0.0
ENV HEXHALL_PORT=8000
ENV HEXHALL_DATABASE=sqlite:////data/hexhall.sqlite3
ENV HEXHALL_CACHE=/data/cache
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import os, urllib.request as r; r.urlopen('http://127.0.0.1:' + os.environ['HEXHALL_PORT'] + '/healthz')"]
CMD ["hexhall", "serve"]
