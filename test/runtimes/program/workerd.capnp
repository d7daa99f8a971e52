using Workerd = import "/workerd/workerd.capnp";

const services :List(Workerd.Service) = [
  (name = "main", worker = (
    modules = [(name = "worker.js", esModule = embed "out/worker.js")],
    compatibilityDate = "2025-09-15",
    compatibilityFlags = ["nodejs_compat"],
    durableObjectNamespaces = [(className = "Replies", uniqueKey = "replies")],
    durableObjectStorage = (inMemory = void),
    bindings = [(name = "REPLIES", durableObjectNamespace = "Replies")],
  )),
  # The worker may reach loopback and nothing else, so only our own guard can refuse a loopback URL.
  (name = "internet", network = (allow = ["local"], tlsOptions = ())),
];

const plain :Workerd.Config = (
  services = .services,
  sockets = [(name = "http", http = (), service = "main")],
);

const durableObject :Workerd.Config = (
  services = .services,
  sockets = [(name = "http", http = (), service = (name = "main", entrypoint = "throughObject"))],
);
