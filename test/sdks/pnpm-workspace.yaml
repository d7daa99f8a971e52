# A workspace of its own, so that installing replywire never installs the model SDKs.
packages: []
