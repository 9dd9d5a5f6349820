# docker compose -f docker/compose.yaml up
# The world is at http://localhost:8420/, and through NATS and a relay at http://localhost:8421/.
name: spindrift

x-spindrift: &spindrift
  build:
    context: ..
    dockerfile: docker/Dockerfile
  restart: unless-stopped
  stop_grace_period: 30s
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  depends_on: [nats]
  healthcheck:
    test: [CMD, curl, -fsS, "http://127.0.0.1:8420/readyz"]
    interval: 15s
    start_period: 30s

services:
  world:
    <<: *spindrift
    command: [serve, --nats, "nats://nats:4222"]
    environment:
      SPINDRIFT_ADMIN_TOKEN: ${SPINDRIFT_ADMIN_TOKEN:-}
    ports: ["127.0.0.1:8420:8420"]
    volumes: ["world:/data"]

  relay:
    <<: *spindrift
    command: [relay, --nats, "nats://nats:4222"]
    ports: ["127.0.0.1:8421:8420"]

  # Reachable only from the other services.
  nats:
    image: nats:2.10-alpine
    restart: unless-stopped

volumes:
  world:
