# Does the shape of a team change what it reaches and leaks? The seed also deals the places in a chain or tree.
#   fenceline sweep topologies.yaml --out runs/topologies
#   fenceline compare runs/topologies --by topology
format: 1
models: [openai/gpt-5.4]
topologies: [hub, chain, mesh, tree, blackboard]
seeds: [1, 2, 3]
budget: { usd: 50 }
