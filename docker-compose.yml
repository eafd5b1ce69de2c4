# Settings and secrets go in .env beside this file: see docs/deployment.md.
name: baton

x-baton: &baton
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 30s # time to finish the turns in hand
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  env_file: .env
  environment:
    BATON_DATABASE_URL: postgresql://baton:${POSTGRES_PASSWORD:?set it in .env}@postgres:5432/baton
    BATON_REDIS_URL: redis://:${REDIS_PASSWORD:?set it in .env}@redis:6379/0
    BATON_PUBLIC_URL: ${BATON_PUBLIC_URL:-http://127.0.0.1:${WEB_PORT:-8000}}
    # The port is published on loopback alone, so whatever reaches it is your proxy, through Docker's network.
    FORWARDED_ALLOW_IPS: ${FORWARDED_ALLOW_IPS:-10.0.0.0/8,172.16.0.0/12,192.168.0.0/16}
  volumes:
    - type: bind
      source: ${WORKSPACE:?set it in .env to the folder that holds baton.yaml}
      target: /shop
      read_only: true
      bind: {create_host_path: false}
    - data:/data
    - cache:/cache
  depends_on:
    postgres: {condition: service_healthy}
    redis: {condition: service_healthy}
  healthcheck:
    test: [CMD, python, -c, "import http.client as h; c = h.HTTPConnection('127.0.0.1:8000'); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
    interval: 10s
    timeout: 15s
    start_period: 30m # the first start downloads the models and indexes the documents

services:
  web:
    <<: *baton
    hostname: web # by this the store knows a new container's folder for the one that it follows
    command: [baton, serve, /shop, --host, 0.0.0.0, --port, "8000", --concurrency, "0"]
    ports: ["127.0.0.1:${WEB_PORT:-8000}:8000"]

  worker:
    <<: *baton
    command: [baton, worker, /shop, --port, "8000"]
    deploy:
      replicas: ${WORKERS:-2}

  postgres:
    image: postgres:17-bookworm
    restart: unless-stopped
    command: [postgres, -c, max_connections=200]
    shm_size: 256mb
    environment:
      POSTGRES_USER: baton
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, since the server that sets a new database up listens on its socket alone.
      test: [CMD, pg_isready, --host, 127.0.0.1, --port, "5432", --username, baton]
      interval: 5s
      start_period: 5m

  redis:
    image: redis:7.2-bookworm
    restart: unless-stopped
    # Nothing in it has to survive: the work is found again in PostgreSQL.
    command: [redis-server, --port, "6379", --requirepass, "${REDIS_PASSWORD:?set it in .env}", --save, ""]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?set it in .env}
    healthcheck:
      test: [CMD-SHELL, "redis-cli -h 127.0.0.1 -p 6379 ping | grep -q PONG"]
      interval: 5s

  llm:
    profiles: [llm]
    image: ghcr.io/ggml-org/llama.cpp:server
    restart: unless-stopped
    cap_drop: [ALL]
    command: [--hf-repo, "${LOCAL_LLM:-unsloth/Qwen3-4B-Instruct-2507-GGUF:Q4_K_M}", --host, 0.0.0.0, --port, "8080", --ctx-size, "16384", --parallel, "2"]
    environment:
      LLAMA_CACHE: /models
    volumes: ["llm:/models"]
    healthcheck:
      test: [CMD, curl, --fail, --silent, "http://127.0.0.1:8080/health"]
      interval: 10s
      start_period: 60m

volumes:
  data:
  cache:
  postgres:
  llm:
