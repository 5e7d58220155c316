packages:
  - packages/*
  - services/*
  - infra
onlyBuiltDependencies:
  - esbuild
ignoredBuiltDependencies:
  - cpu-features
  - protobufjs
  - ssh2
