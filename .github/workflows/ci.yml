name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    name: Tests on Node ${{ matrix.node }}, servers in ${{ matrix.servers }}
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        include:
          - { node: 26, servers: docker }
          - { node: 20, servers: local }
    env:
      # "docker" fails if Testcontainers finds no engine, so that path cannot be missed unseen.
      BANCA_SERVERS: ${{ matrix.servers }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          package-manager-cache: false
      # The runner has Java, Maven, PostgreSQL and Chrome. The tests do not run as root, so they cannot add the rest.
      - run: sudo apt-get update && sudo apt-get install -y --no-install-recommends kcat pgbouncer prometheus
      - run: .ci/run

  compose:
    name: Docker Compose
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - name: Start
        run: |
          docker build -t banca -f infra/Dockerfile .
          docker run --rm banca secrets > .env
          docker compose up --wait
      - name: Play a round
        run: |
          api() { curl -sS --fail-with-body "http://127.0.0.1:8080/v1/$2" -H "Authorization: Bearer $1" \
            -H 'Content-Type: application/json' -H 'Idempotency-Key: first' -d "$3"; }
          key=$(sed -n 's/^BANCA_OPERATOR_KEY=//p' .env)
          api "$key" players/ana/deposits '{"amountCents":1000}'
          token=$(api "$key" sessions '{"playerId":"ana"}' | jq -er .token)
          api "$token" rounds '{"game":"flip","caseId":"feira","stakeCents":200}' > round.json
          jq -e '.status == "settled" and .balanceCents == 800 + .winCents' round.json
          curl -sS --fail-with-body http://127.0.0.1:8080/ -o index.html
          echo "TOKEN=$token" >> "$GITHUB_ENV"
      - name: Find it again in new containers
        run: |
          docker compose down
          docker compose up --wait
          curl -sS --fail-with-body -H "Authorization: Bearer $TOKEN" \
            "http://127.0.0.1:8080/v1/rounds/$(jq -r .roundId round.json)" |
            jq -e --slurpfile before round.json '. == $before[0]'
      - name: Audit
        run: docker compose run --rm audit
      - if: failure()
        run: docker compose logs
