"""What the kinds with houses share: levels, filling, digging, and parts of boards and rules."""
