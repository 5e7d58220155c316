packages:
  - packages/*
  - services/*
  - infra
onlyBuiltDependencies:
  - esbuild
