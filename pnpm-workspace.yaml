packages:
  - packages/*
  - services/*
  - infra
ignoredBuiltDependencies:
  - cpu-features
  - protobufjs
  - ssh2
onlyBuiltDependencies:
  - esbuild
patchedDependencies:
  kafkajs@2.2.4: infra/patches/kafkajs@2.2.4.patch
overrides:
  # The newest that the tracing SDK takes. A second version would give Drizzle, its optional peer, a second copy.
  "@opentelemetry/api": 1.9.1
