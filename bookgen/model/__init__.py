"""The plain values that every stage passes on. Data, no algorithms."""
