# A workspace of its own, so that only the slow tests install these runtimes.
packages: []

# Each script puts the binary for this system in place.
onlyBuiltDependencies:
  - bun
  - deno
  - workerd

# Next.js needs it only to resize images.
ignoredOptionalDependencies:
  - sharp
