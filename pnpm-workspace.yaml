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
