image: registry.example/banca:latest
kafkaBrokers: kafka-0.data:9093,kafka-1.data:9093,kafka-2.data:9093
filesSecret: banca-files
env:
  KAFKA_SASL_MECHANISM: scram-sha-512
  KAFKA_TLS_CA_FILE: /etc/banca/ca.pem
services:
  gateway:
    replicas: 3
    env:
      BANCA_PUBLIC_URL: https://games.example
      BANCA_MAX_WAITING_REQUESTS: 5000
networkPolicy:
  publicFrom:
    - namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: ingress } }
  metricsFrom:
    - namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: monitoring } }
  egress:
    - to:
        - namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: data } }
  walletEgress:
    - to: [{ ipBlock: { cidr: 203.0.113.0/24 } }]
      ports: [{ port: 443 }]
