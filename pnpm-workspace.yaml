packages:
  - core
  - adapters/*
  - packages/*

# `pnpm start` and `pnpm test` then install by themselves on a fresh clone.
verifyDepsBeforeRun: install

# These ship prebuilt binaries, so their install scripts have nothing to do.
ignoredBuiltDependencies:
  - "@photostructure/sqlite"
  - esbuild
  - tdl
