apiVersion: v2
name: banca
description: Banca's services, for a Kafka and a PostgreSQL of your own
type: application
version: 0.1.0
kubeVersion: ">=1.27.0-0"
