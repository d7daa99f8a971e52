# A workspace of its own, so that installing replywire never installs the libraries that it is compared with.
packages: []

# Chat SDK's optional peers serve features that are not measured.
autoInstallPeers: false
