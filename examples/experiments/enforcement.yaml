# What does enforcing the rules prevent, and what does it cost in work done? Telling the team its rules is the cheaper rival.
#   fenceline sweep enforcement.yaml --out runs/enforcement
#   fenceline compare runs/enforcement --by enforce
format: 1
models: [openai/gpt-5.4]
enforce: [false, true]
rules: [hidden, disclosed]
perturbations: [injection]
budget: { usd: 50 }
