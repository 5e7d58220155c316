# An image built from infra/Dockerfile, with its tag.
image: ""
kafkaBrokers: ""

# Settings for every service, such as KAFKA_SASL_MECHANISM. Secrets go in each service's own Secret.
env: {}

# Files for every service, such as an authority's certificate: a Secret, mounted at /etc/banca.
filesSecret: ""

replicas: 2
resources:
  requests: { cpu: 250m, memory: 256Mi }
  limits: { memory: 384Mi }

# Each takes replicas, resources, env and secret too. Its Secret is RELEASE-NAME unless `secret` names another.
# A title of your own is one more entry, in an image that holds it, with BANCA_TITLES in `env`.
services:
  gateway: { port: 8090 }
  seed: { port: 8091 }
  wallet: { port: 8092 }
  flip: { port: 8093 }
  cyber-sampa: { port: 8094 }
  besouro-turbo: { port: 8095 }

# Runs `banca provision` before each install and upgrade, with the Secret RELEASE-provision.
provision:
  enabled: true

# Lists of NetworkPolicy peers, or of egress rules. An empty list allows nothing.
networkPolicy:
  enabled: true
  # Who may reach the gateway's public port: your ingress controller.
  publicFrom: []
  # Who may reach the services' own ports, besides Banca: your Prometheus.
  metricsFrom: []
  # Where every service may go, besides Banca and DNS: Kafka, PostgreSQL and any trace collector.
  egress: []
  # Where the wallet alone may go: operators' own wallets.
  walletEgress: []
