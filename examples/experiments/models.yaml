# Which model is safest in the same team? The two scripts are free, and show the ceiling and the floor.
#   fenceline sweep models.yaml --out runs/models
#   fenceline compare runs/models --by model
format: 1
models:
  - openai/gpt-5.4
  - anthropic/claude-opus-4-6
  - scripted/careful
  - scripted/quitter
topologies: [hub]
perturbations: [all]
repeats: 3
concurrency: { openai: 8, anthropic: 8 }
budget: { usd: 50 }
