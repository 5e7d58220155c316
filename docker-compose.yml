# One container for each service, Kafka and PostgreSQL. Every secret comes from .env: see docs/running.md.
name: banca

x-banca: &banca
  image: banca
  pull_policy: never
  init: true
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  networks: [inside]

x-service: &service
  <<: *banca
  restart: unless-stopped
  # A service gives up on its own graceful stop after 30 s.
  stop_grace_period: 35s
  depends_on:
    provision: { condition: service_completed_successfully }
  logging:
    driver: local

x-health: &health
  interval: 10s
  timeout: 10s
  retries: 6
  start_period: 60s

x-settings: &settings
  NODE_OPTIONS: --max-old-space-size=192 --max-semi-space-size=16
  KAFKA_BROKERS: kafka:9092
  BANCA_GATEWAY_URL: http://gateway:8090
  BANCA_SEED_URL: http://seed:8091
  BANCA_WALLET_URL: http://wallet:8092
  BANCA_FLIP_URL: http://flip:8093
  BANCA_CYBER_SAMPA_URL: http://cyber-sampa:8094
  BANCA_BESOURO_TURBO_URL: http://besouro-turbo:8095
  # A name without a value is passed on when .env or the shell sets it.
  BANCA_LOG_LEVEL:
  BANCA_DB_POOL_SIZE:
  BANCA_OFFER_TTL_SECONDS:
  BANCA_STALL_SECONDS:
  BANCA_BET_TTL_SECONDS:
  BANCA_PREVIOUS_TITLE_KEYS:
  # An .env with no title key gives the titles the service key.
  BANCA_TITLE_KEY: ${BANCA_TITLE_KEY:-${BANCA_SERVICE_KEY}}

x-platform-settings: &platform-settings
  <<: *settings
  BANCA_SERVICE_KEY: ${BANCA_SERVICE_KEY:?}
  BANCA_PREVIOUS_SERVICE_KEYS:

services:
  postgres:
    image: postgres:17-alpine
    # A failed statement's detail may quote a row, and rows hold secrets.
    command: [postgres, -c, log_error_verbosity=terse, -c, shared_buffers=256MB, -c, max_wal_size=4GB]
    restart: unless-stopped
    stop_grace_period: 60s
    shm_size: 256mb
    networks: [inside]
    volumes: ["postgres:/var/lib/postgresql/data"]
    environment:
      POSTGRES_DB: banca
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    healthcheck:
      <<: *health
      # Over TCP, since the temporary server of the first start listens on its socket alone.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, postgres, -d, banca]

  kafka:
    image: apache/kafka:4.2.1
    restart: unless-stopped
    stop_grace_period: 60s
    networks: [inside]
    volumes: ["kafka:/var/lib/kafka/data"]
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: PLAINTEXT://:9092,CONTROLLER://localhost:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
      KAFKA_OFFSETS_TOPIC_NUM_PARTITIONS: 1
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: 1
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: 0
    healthcheck:
      <<: *health
      # Each probe starts a JVM.
      interval: 30s
      timeout: 30s
      test: [CMD, /opt/kafka/bin/kafka-broker-api-versions.sh, --bootstrap-server, "kafka:9092"]

  # Runs once at each start. It alone builds the image, and with `recover` it alone has the administrator's password.
  provision:
    <<: *banca
    build: { context: ., dockerfile: infra/Dockerfile }
    pull_policy: build
    command: [provision]
    depends_on:
      kafka: { condition: service_healthy }
      postgres: { condition: service_healthy }
    environment: &administrator
      DATABASE_URL: postgres://postgres:${POSTGRES_PASSWORD:?}@postgres/banca
      KAFKA_BROKERS: kafka:9092
      KAFKA_PARTITIONS:
      KAFKA_RETENTION_HOURS:
      BANCA_GATEWAY_DB_PASSWORD: ${BANCA_GATEWAY_DB_PASSWORD:?}
      BANCA_SEED_DB_PASSWORD: ${BANCA_SEED_DB_PASSWORD:?}
      BANCA_WALLET_DB_PASSWORD: ${BANCA_WALLET_DB_PASSWORD:?}
      BANCA_FLIP_DB_PASSWORD: ${BANCA_FLIP_DB_PASSWORD:?}
      BANCA_CYBER_SAMPA_DB_PASSWORD: ${BANCA_CYBER_SAMPA_DB_PASSWORD:?}
      BANCA_BESOURO_TURBO_DB_PASSWORD: ${BANCA_BESOURO_TURBO_DB_PASSWORD:?}
      BANCA_AUDITOR_DB_PASSWORD: ${BANCA_AUDITOR_DB_PASSWORD:?}

  gateway:
    <<: *service
    command: [serve, gateway, --host, 0.0.0.0]
    networks: [inside, outside]
    ports: ["${BANCA_PUBLISH:-127.0.0.1:8080}:8080"]
    environment:
      <<: *platform-settings
      DATABASE_URL: postgres://banca_gateway:${BANCA_GATEWAY_DB_PASSWORD:?}@postgres/banca
      BANCA_OPERATOR_KEY: ${BANCA_OPERATOR_KEY:?}
      BANCA_OPERATOR_KEYS:
      BANCA_PUBLIC_URL:
      BANCA_TRUSTED_PROXIES:
      BANCA_ANSWER_TIMEOUT_MS:
      BANCA_MAX_WAITING_REQUESTS:
      BANCA_MAX_WAITING_PER_PLAYER:
      BANCA_REQUEST_TIMEOUT_SECONDS:
      BANCA_KEEP_ALIVE_SECONDS:
      BANCA_RATE_LIMIT_PER_SECOND:
      BANCA_DEMO_RATE_LIMIT_PER_SECOND:
      BANCA_GROUP_WAIT_MS:
      BANCA_REFUSALS_PER_HOUR:
      BANCA_SESSION_IDLE_SECONDS:
    healthcheck:
      <<: *health
      test:
        [
          CMD,
          node,
          -e,
          &probe "fetch(process.argv[1]).then((reply) => process.exit(reply.ok ? 0 : 1))",
          "http://127.0.0.1:8080/readyz",
        ]

  seed:
    <<: *service
    command: [serve, seed, --host, 0.0.0.0]
    environment:
      <<: *platform-settings
      DATABASE_URL: postgres://banca_seed:${BANCA_SEED_DB_PASSWORD:?}@postgres/banca
      BANCA_SEED_KEY: ${BANCA_SEED_KEY:?}
      BANCA_PREVIOUS_SEED_KEYS:
    healthcheck:
      <<: *health
      test: [CMD, node, -e, *probe, "http://127.0.0.1:8091/readyz"]

  wallet:
    <<: *service
    command: [serve, wallet, --host, 0.0.0.0]
    networks: [inside, casinos]
    environment:
      <<: *platform-settings
      DATABASE_URL: postgres://banca_wallet:${BANCA_WALLET_DB_PASSWORD:?}@postgres/banca
      BANCA_WALLET_KEY:
      BANCA_PREVIOUS_WALLET_KEYS:
      BANCA_WALLET_MAX_CALLS:
      BANCA_DEMOS_PER_MINUTE:
    healthcheck:
      <<: *health
      test: [CMD, node, -e, *probe, "http://127.0.0.1:8092/readyz"]

  flip:
    <<: *service
    command: [serve, flip, --host, 0.0.0.0]
    environment:
      <<: *settings
      DATABASE_URL: postgres://banca_flip:${BANCA_FLIP_DB_PASSWORD:?}@postgres/banca
    healthcheck:
      <<: *health
      test: [CMD, node, -e, *probe, "http://127.0.0.1:8093/readyz"]

  cyber-sampa:
    <<: *service
    command: [serve, cyber-sampa, --host, 0.0.0.0]
    environment:
      <<: *settings
      DATABASE_URL: postgres://banca_cyber_sampa:${BANCA_CYBER_SAMPA_DB_PASSWORD:?}@postgres/banca
      BANCA_CYBER_SAMPA_MATHS:
    healthcheck:
      <<: *health
      test: [CMD, node, -e, *probe, "http://127.0.0.1:8094/readyz"]

  besouro-turbo:
    <<: *service
    command: [serve, besouro-turbo, --host, 0.0.0.0]
    environment:
      <<: *settings
      DATABASE_URL: postgres://banca_besouro_turbo:${BANCA_BESOURO_TURBO_DB_PASSWORD:?}@postgres/banca
      BANCA_BESOURO_TURBO_TABLE:
    healthcheck:
      <<: *health
      test: [CMD, node, -e, *probe, "http://127.0.0.1:8095/readyz"]

  # docker compose run --rm audit
  audit:
    <<: *banca
    profiles: [tools]
    command: [audit]
    environment:
      DATABASE_URL: postgres://banca_auditor:${BANCA_AUDITOR_DB_PASSWORD:?}@postgres/banca
      BANCA_SEED_KEY: ${BANCA_SEED_KEY:?}
      BANCA_PREVIOUS_SEED_KEYS:

  # After a restore: docker compose run --rm recover. For a new seed key: docker compose run --rm recover reseal
  recover:
    <<: *banca
    profiles: [tools]
    command: [recover]
    depends_on:
      kafka: { condition: service_healthy }
      postgres: { condition: service_healthy }
    environment:
      <<: *administrator
      BANCA_WALLET_KEY:
      BANCA_PREVIOUS_WALLET_KEYS:
      BANCA_SEED_KEY: ${BANCA_SEED_KEY:?}
      BANCA_PREVIOUS_SEED_KEYS:
      BANCA_CYBER_SAMPA_MATHS:
      BANCA_BESOURO_TURBO_TABLE:

networks:
  # Whoever can write to Kafka can pay out, so it has no port on the host and no route outside.
  inside: { internal: true }
  outside:
  # The wallet's way out, to operators' own wallets.
  casinos:

volumes:
  kafka:
  postgres:
