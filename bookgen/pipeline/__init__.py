"""A whole build, stage by stage."""
