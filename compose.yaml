x-everypath: &everypath
  build: .
  init: true
  restart: unless-stopped
  # A process gives itself 20 s to drain.
  stop_grace_period: 25s
  depends_on:
    postgres:
      condition: service_healthy
  volumes: ["models:/models"]
  env_file: .env
  environment:
    DATABASE_URL: postgres://everypath:${POSTGRES_PASSWORD}@postgres/everypath
    EVERYPATH_SECRET_KEY: ${EVERYPATH_SECRET_KEY:?Put it in .env. Make one with openssl rand -hex 32}
    EVERYPATH_PUBLIC_URL: ${EVERYPATH_PUBLIC_URL:-http://localhost:3000}

services:
  serve:
    <<: *everypath
    command: [serve, --no-worker]
    ports: ["127.0.0.1:3000:3000"]
    healthcheck:
      test:
        [CMD, node, -e, "fetch('http://127.0.0.1:3000/api/v1/health').then((reply) => process.exit(reply.ok ? 0 : 1))"]
      start_period: 30s

  worker:
    <<: *everypath
    command: [worker]
    deploy:
      replicas: 2

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: everypath
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Put it in .env. Make one with openssl rand -hex 16}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, since the server that sets the database up listens only on a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=everypath]
      interval: 2s
      retries: 30

volumes:
  models:
  postgres:
