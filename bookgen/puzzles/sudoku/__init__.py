"""What the kinds with houses share: levels, filling and digging."""
