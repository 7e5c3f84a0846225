"""What `import bookgen` offers."""
