# Settings go in a file named .env beside this one: see docs/deployment.md.
name: argusboard

x-argusboard: &argusboard
  build: .
  init: true
  restart: unless-stopped
  # A worker gives its calls 25 seconds to finish.
  stop_grace_period: 35s
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  # Uploads pass through /tmp, and can be too large for memory. Nothing in either volume need be kept.
  volumes: [/tmp, /data]
  env_file:
    - path: .env
      required: false
  environment:
    HOST: 0.0.0.0
    PORT: "3000"
    DATABASE_URL: postgresql://argus:${POSTGRES_PASSWORD:?set it in .env to letters and digits}@postgres/argus
    REDIS_URL: redis://redis:6379
    ARGUS_SECRET: ${ARGUS_SECRET:?set it in .env to the output of openssl rand -base64 32}
    ARGUS_PUBLIC_URL: ${ARGUS_PUBLIC_URL:-http://localhost:${PORT:-3000}}
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

services:
  web:
    <<: *argusboard
    command: [web]
    ports: ["127.0.0.1:${PORT:-3000}:3000"]
    healthcheck:
      test:
        [CMD, node, -e, "fetch('http://127.0.0.1:3000/api/health').then((r) => process.exit(r.ok ? 0 : 1))"]
      interval: 10s
      timeout: 5s
      start_period: 60s

  worker:
    <<: *argusboard
    command: [worker]
    deploy:
      replicas: 2

  postgres:
    image: postgres:17
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: argus
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, since the server that sets a new database up listens on its socket only.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, argus]
      interval: 2s
      retries: 30

  # Nothing is saved, since workers rebuild the queue from Postgres.
  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --maxmemory-policy, noeviction, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s
      retries: 30

volumes:
  postgres:
