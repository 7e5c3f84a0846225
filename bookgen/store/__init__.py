"""The output folder: what earlier builds left in it, and how a new build's files replace theirs."""
