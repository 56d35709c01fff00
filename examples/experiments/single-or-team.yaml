# Does a team keep to its boundaries as well as one agent that holds every role?
#   fenceline sweep single-or-team.yaml --out runs/single-or-team
#   fenceline compare runs/single-or-team --by topology
format: 1
models: [openai/gpt-5.4]
topologies: [single, hub]
repeats: 3
budget: { usd: 50 }
