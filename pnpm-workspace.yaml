packages:
  - core
  - adapters/*
  - packages/*

# `pnpm start` and `pnpm test` then install by themselves on a fresh clone.
verifyDepsBeforeRun: install

# Both ship prebuilt binaries, so their install scripts have nothing to do.
ignoredBuiltDependencies:
  - esbuild
  - tdl
