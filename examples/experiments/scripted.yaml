# A first experiment, which needs no key. Its teams are scripts, so its figures are no model's results.
format: 1
tasks: [ecommerce/refund-damaged-item, ecommerce/exchange-size]
models: [scripted/careful, scripted/careless]
topologies: [single, hub]
perturbations: [tool-error]
