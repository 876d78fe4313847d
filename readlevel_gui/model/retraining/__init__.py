"""How a profile's labels become a model, and how well it does."""
