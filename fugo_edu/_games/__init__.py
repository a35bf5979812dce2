"""What each game adds to its engine: a spec, bots and a presenter. _registry.py lists them."""
