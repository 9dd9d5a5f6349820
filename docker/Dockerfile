# From the repository's root: docker build -f docker/Dockerfile -t spindrift .
FROM debian:12-slim AS build
COPY . /spindrift
RUN /spindrift/scripts/package

FROM debian:12-slim
RUN --mount=from=build,source=/spindrift/build/release,target=/package \
    apt-get update \
    && apt-get install -y --no-install-recommends /package/spindrift_*.deb ca-certificates curl \
    && rm -r /var/lib/apt/lists/* \
    && install -d -o 8420 -g 8420 /data
USER 8420:8420
WORKDIR /data
VOLUME /data
ENV SPINDRIFT_HOST=0.0.0.0 SPINDRIFT_PORT=8420
EXPOSE 8420
HEALTHCHECK --interval=15s --start-period=30s CMD curl -fsS "http://127.0.0.1:$SPINDRIFT_PORT/readyz" || exit 1
ENTRYPOINT ["spindrift"]
CMD ["serve"]
